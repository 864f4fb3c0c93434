#include "kernels/calls.h"

#include <math.h>

size_t tope_call_scratch_bytes(const tope_tuned *tuned, const tope_microkernels *isa) {
  switch (tuned->kind) {
    case TOPE_TUNED_GEMM: return tope_gemm_scratch_bytes(&tuned->gemm);
    case TOPE_TUNED_DEPTHWISE: return tope_depthwise_scratch_bytes(&tuned->depthwise);
    case TOPE_TUNED_WINOGRAD: return tope_winograd_scratch_bytes(&tuned->winograd, isa);
    case TOPE_TUNED_ATTENTION: return tope_attention_scratch_bytes(&tuned->attention, isa);
    case TOPE_TUNED_ATTENTION_GRADIENT:
      return tope_attention_gradient_scratch_bytes(&tuned->backward.attention, isa);
  }
  return 0;
}

double tope_call_cycles(const tope_tuned *tuned, const tope_microkernels *isa) {
  enum { EPILOGUE_CYCLES = 8, ROWS_TO_HIDE_LOADS = 8 };
  const int64_t finishing =
      tuned->finish.is_used && !tuned->finish.activation ? 2 : EPILOGUE_CYCLES;
  if (tuned->kind == TOPE_TUNED_DEPTHWISE) {
    const tope_depthwise *d = &tuned->depthwise;
    return (double)(d->places * tope_ceil_div(d->sliding.channels, isa->lanes)) *
           (double)(d->taps * d->group_width + finishing);
  }
  if (tuned->kind != TOPE_TUNED_GEMM) return INFINITY;
  const tope_gemm *g = &tuned->gemm;
  const int64_t vectors =
                    g->batch * g->groups * tope_ceil_div(g->n, isa->tiles[g->arithmetic]->lanes),
                per_sum = g->k / tope_word_elements(g->arithmetic) / 2 + finishing;
  return (double)(vectors * tope_max(g->m, ROWS_TO_HIDE_LOADS)) * (double)per_sum;
}

static const float *find_array(tope_finish_array array, void *const *buffers) {
  return array.buffer ? (const float *)buffers[array.buffer] + array.offset : NULL;
}

void tope_start_call(tope_tuned_call *call, tope_bound_step step, const tope_microkernels *isa,
                     int threads) {
  const tope_tuned *tuned = call->tuned = step.tuned;
  const tope_planned_finish *f = &tuned->finish;
  void *const *in = step.buffers + step.buffer_count - tuned->operand_count;
  call->finish = (tope_finish){find_array(f->scale, step.buffers),
                               find_array(f->shift, step.buffers),
                               find_array(f->residual, step.buffers),
                               f->lowest,
                               f->highest,
                               f->zero,
                               f->nan_is_lowest,
                               (tope_activation)f->activation};
  tope_destination to = {step.epilogue,
                         step.buffers,
                         tuned->result_stride,
                         sizeof(float),
                         f->is_used ? &call->finish : NULL,
                         isa};
  switch (tuned->kind) {
    case TOPE_TUNED_GEMM:
      if (!to.stride) to.stride = tuned->gemm.groups * tuned->gemm.n;
      to.element_bytes = tope_word_bytes(tuned->gemm.arithmetic);
      call->as.gemm = (tope_gemm_call){&tuned->gemm, isa, in[0], in[1], to};
      call->task = tope_gemm_task;
      call->tasks = tope_gemm_cut(&call->as.gemm, threads);
      break;
    case TOPE_TUNED_DEPTHWISE:
      to.stride = tuned->depthwise.sliding.channels;
      call->as.depthwise = (tope_depthwise_call){&tuned->depthwise, isa, in[0], in[1], to};
      call->task = tope_depthwise_task;
      call->tasks = tope_depthwise_cut(&call->as.depthwise, threads);
      break;
    case TOPE_TUNED_WINOGRAD:
      if (!to.stride) to.stride = tuned->winograd.outputs;
      call->as.winograd = (tope_winograd_call){&tuned->winograd, isa, in[0], in[1], to};
      call->task = tope_winograd_task;
      call->tasks = tope_winograd_cut(&call->as.winograd, threads);
      break;
    case TOPE_TUNED_ATTENTION: {
      tope_attention_call *a = &call->as.attention;
      *a = (tope_attention_call){&tuned->attention, isa, step.buffers[0], in[0], in[1], in[2]};
      if (tuned->operand_count > 3) a->bias = in[3];
      if (tuned->operand_count > 4) a->mask = in[4], a->fill = in[5];
      call->task = tope_attention_task;
      call->tasks = tope_attention_cut(a, threads);
      break;
    }
    case TOPE_TUNED_ATTENTION_GRADIENT:
      call->as.backward = tope_bind_attention_gradient(&tuned->backward, isa, step.buffers, in,
                                                       tuned->operand_count);
      call->task = tope_attention_gradient_task;
      call->tasks = tuned->backward.attention.batch;
      break;
  }
}

tope_upcoming tope_first_read(const tope_tuned_call *call, int64_t task) {
  return call->tuned->kind == TOPE_TUNED_GEMM ? tope_gemm_first_read(&call->as.gemm, task)
                                              : (tope_upcoming){0};
}
