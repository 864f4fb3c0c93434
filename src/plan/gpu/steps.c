/* A job as the steps of a GPU. */
#include "plan/gpu/gpu.h"
#include "plan/tuned.h"

static void push_launch(tope_scope *p, tope_step step, tope_kernel *k) {
  tope_planner *planner = p->steps->planner;
  step.buffers.at =
      tope_copy(tope_lasting(p), step.buffers.at, (size_t)step.buffers.count * sizeof(tope_buffer));
  step.buffers.capacity = step.buffers.count;
  p->steps->function->info.flops += step.info.flops;
  TOPE_PUSH(planner->arena, planner->kernels,
            (tope_planned_kernel){p->steps->function, p->steps->function->steps.count, k});
  tope_push_step(p->steps, step);
}

/* A bitonic network. A stage merges runs of `size` by comparing elements `stride` apart. Stages
 * that stay within a group's elements share a launch, which takes the first's numbers and a count.
 */
static void push_sort(tope_scope *p, tope_step step, tope_kernel *k) {
  const int64_t threads = k->schedule->threads, length = k->axes[k->value->loops->at[0]].extent;
  tope_launch *launch = &step.launch;
  *launch = (tope_launch){launch->groups, launch->threads, 3, {2, 1, 0}};
  for (int64_t size = 2; size / 2 < length; size *= 2) {
    for (int64_t stride = size / 2; stride > 0; stride /= 2) {
      if (stride >= threads && size > 2 * threads) {
        push_launch(p, step, k);
        step.info.flops = 0;
        *launch =
            (tope_launch){launch->groups, launch->threads, 3, {(int32_t)size, (int32_t)stride, 0}};
      }
      launch->numbers[2]++;
    }
  }
  push_launch(p, step, k);
}

void tope_add_launches(tope_scope *p, const tope_job *job, tope_step step) {
  const tope_planner *planner = p->steps->planner;
  tope_kernel *k = job->kernel;
  tope_schedule_for_device(k, &planner->module->device->limits);
  const tope_device_schedule *s = k->schedule;
  step.kind = TOPE_STEP_LAUNCH;
  step.launch = (tope_launch){s->groups, s->threads};
  step.info = tope_describe_job(planner, job);
  if (job->kind == TOPE_STEP_TUNED && !k->product) step.info.flops = tope_product_flops(job->node);
  (k->form == TOPE_FORM_SORT ? push_sort : push_launch)(p, step, k);
  /* A team's threads would all read what one of them overwrites. */
  if (s->spread != TOPE_BY_TEAM && p->fusion.nodes[job->target->id].jobs.count == 1)
    p->steps->pointwise.at[p->steps->pointwise.count - 1] = tope_replaceable_buffers(job);
}

void tope_run_on_host(tope_scope *p, tope_step *step, const tope_node *node) {
  int results = step->buffers.count - node->operand_count;
  int64_t *sizes = TOPE_NEW(tope_lasting(p), int64_t, step->buffers.count + 1);
  for (int i = 0; i < step->buffers.count; i++) {
    sizes[i] = (int64_t)(i < results ? tope_result_bytes(node, i)
                                     : tope_type_bytes(&node->operands[i - results]->type));
  }
  sizes[step->buffers.count] = results;
  step->sizes = sizes;
  step->info.falls_back = true;
  step->info.name = tope_format(tope_lasting(p), "on the CPU: %s", step->info.name);
}
