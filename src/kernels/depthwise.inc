/* Depthwise convolution, with channels across the lanes. A tile is a few places along a line, which
 * share each load of the filter and, where their windows overlap, of the input. */
enum {
  PLACES = TOPE_DEPTHWISE_PLACES,
  DEPTHWISE_VECTORS = TOPE_LANES == 16 ? 2 : 1,
  MOST_SHARED_TAPS = 7
};

#define FOR_EACH_SUM(rows, vectors) \
  UNROLLED for (int r = 0; r < (rows); r++) UNROLLED for (ptrdiff_t v = 0; v < (vectors); v++)

/* Constants in each caller. */
typedef struct {
  tope_dtype dtype;
  int taps, stride;
  bool has_vnni;
  enum { OWN_CHANNELS, GROUPS_IN_VECTOR, GROUP_IS_VECTOR } mixing;
} depthwise_form;

/* One channel of each group. */
typedef struct {
  int64_t number;
  vi lanes; /* For each lane, where that channel of its group lies. */
} group_member;

VECTOR_FUNCTION vi first_members(int64_t group_width) {
  static const int32_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  return (vi)load_words(numbers) & -(int)group_width;
}

VECTOR_FUNCTION vf load_channels(tope_dtype dtype, const char *from, int64_t i) {
  return (vf)(dtype == TOPE_I8    ? load_i8_as_i32(from + i)
              : dtype == TOPE_U8  ? load_u8_as_i32(from + i)
              : dtype == TOPE_I16 ? load_i16_as_i32(from + 2 * i)
                                  : load_words(from + 4 * i));
}

/* Integers travel in the lanes of a vf. Both factors fit in i16, so a pair whose upper weight is 0
 * multiplies them, faster than i32 does. */
VECTOR_FUNCTION vf add_tap(depthwise_form form, vf x, vf weight, vf sum) {
  if (form.dtype == TOPE_F32) return mad_floats(x, weight, sum);
#ifdef VNNI_ENCODING
  if (form.has_vnni) return (vf)mad_pairs_vnni((vu)x, (vu)weight, (vu)sum);
#endif
  return (vf)mad_pairs((vu)x, (vu)weight, (vu)sum);
}

VECTOR_FUNCTION vf load_input(depthwise_form form, const char *from, int64_t channel,
                              group_member member) {
  if (form.mixing == GROUP_IS_VECTOR) return splat(((const float *)from)[channel + member.number]);
  const vf x = load_channels(form.dtype, from, channel);
  return form.mixing == GROUPS_IN_VECTOR ? choose_lanes(x, member.lanes) : x;
}

/* Adds one line of the window to the sums of one tile. */
VECTOR_FUNCTION void add_line(depthwise_form form, const char *const *inputs, int64_t channel,
                              group_member member, vf (*weights)[TILE_VECTORS],
                              vf (*sums)[TILE_VECTORS], int vectors) {
  _Pragma("GCC unroll 24") for (int x = 0; x < (PLACES - 1) * form.stride + form.taps; x++) {
    UNROLLED for (ptrdiff_t v = 0; v < vectors; v++) {
      vf input = load_input(form, inputs[x], channel + v * TOPE_LANES, member);
      UNROLLED for (int tap = 0; tap < form.taps; tap++) {
        int place = (x - tap) / form.stride;
        if (x >= tap && (x - tap) % form.stride == 0 && place < PLACES)
          sums[place][v] = add_tap(form, input, weights[tap][v], sums[place][v]);
      }
    }
  }
}

VECTOR_FUNCTION void depthwise_tile(const tope_depthwise_block *d, depthwise_form form,
                                    tile_finish *finish, int64_t place, int64_t channel,
                                    int vectors) {
  const bool is_float = form.dtype == TOPE_F32;
  const vf zero_point = (vf)((vi){0} + d->zero_point);
  vf sums[PLACES][TILE_VECTORS], weights[MOST_SHARED_TAPS][TILE_VECTORS];
  vf excess[TILE_VECTORS] = {
      0}; /* The zero point is taken off once, as if it were one more place. */
  FOR_EACH_SUM(PLACES, vectors) sums[r][v] = (vf){0};
  const char *const *inputs = d->inputs + place * form.stride;
  const float *filter = (const float *)d->filter + channel;
  const int64_t members = form.mixing == OWN_CHANNELS ? 1 : d->group_width,
                tap_stride = members * d->channels;
  for (int64_t line = 0; line < d->lines;
       line++, inputs += d->line_stride, filter += form.taps * tap_stride) {
    for (group_member member = {0, first_members(members)}; member.number < members;
         member.number++, member.lanes += 1) {
      UNROLLED for (int tap = 0; tap < form.taps; tap++) {
        UNROLLED for (ptrdiff_t v = 0; v < vectors; v++) {
          weights[tap][v] =
              load(filter + tap * tap_stride + member.number * d->channels + v * TOPE_LANES);
          if (is_float) continue;
          weights[tap][v] = (vf)((vu)weights[tap][v] & 0xffffU);
          excess[v] = add_tap(form, zero_point, weights[tap][v], excess[v]);
        }
      }
      add_line(form, inputs, channel, member, weights, sums, vectors);
    }
  }
  if (!is_float) {
    FOR_EACH_SUM(PLACES, vectors) sums[r][v] = (vf)((vu)sums[r][v] - (vu)excess[v]);
  }
  float *to = (float *)d->sums + place * d->channels + channel;
  if (is_float && d->finish) {
    set_factors(finish, d->finish, channel, vectors);
    if (place + PLACES <= d->places) {
      finish_tile(finish, sums, (tile_rows){to, NULL, d->channels}, PLACES, vectors);
      return;
    }
    FOR_EACH_SUM(PLACES, vectors)
    sums[r][v] = clamped(scaled(sums[r][v], finish->factors[v]), finish, finish->clamp);
  }
  UNROLLED for (int p = 0; p < PLACES; p++, to += d->channels) {
    if (place + p == d->places) break;
    OPAQUE(to);
    UNROLLED for (ptrdiff_t v = 0; v < vectors; v++) store(to + v * TOPE_LANES, sums[p][v]);
  }
}

VECTOR_FUNCTION void depthwise_of(const tope_depthwise_block *block, depthwise_form form) {
  const tope_depthwise_block d = *block;
  const int64_t lanes = TOPE_LANES, most = DEPTHWISE_VECTORS * lanes;
  tile_finish finish = {0};
  if (d.finish) set_bounds(&finish, d.finish);
  for (int64_t place = 0; place < d.places; place += PLACES) {
    int64_t channel = 0;
    for (; most > lanes && channel + most <= d.channels; channel += most)
      depthwise_tile(&d, form, &finish, place, channel, DEPTHWISE_VECTORS);
    /* The last vector may overlap the one before. */
    for (; channel < d.channels; channel += lanes)
      depthwise_tile(&d, form, &finish, place, tope_min(channel, d.channels - lanes), 1);
  }
}

static void depthwise_by_element(const tope_depthwise_block *d) {
  for (int64_t place = 0; place < d->places; place++) {
    for (int64_t channel = 0; channel < d->channels; channel++) {
      float sum = 0;
      uint32_t integer = 0;
      for (int64_t line = 0, at = channel; line < d->lines; line++) {
        const char *const *inputs = d->inputs + line * d->line_stride + place * d->stride;
        for (int64_t tap = 0; tap < d->taps; tap++, at += d->channels) {
          if (d->dtype == TOPE_F32) {
            sum += ((const float *)inputs[tap])[channel] * ((const float *)d->filter)[at];
          } else {
            integer += (uint32_t)(integer_at(d->dtype, inputs[tap], channel) - d->zero_point) *
                       ((const uint32_t *)d->filter)[at];
          }
        }
      }
      memcpy((float *)d->sums + place * d->channels + channel,
             d->dtype == TOPE_F32 ? (void *)&sum : (void *)&integer, sizeof sum);
    }
  }
  if (d->finish)
    finish_block(d->finish, d->sums, d->channels, d->sums, d->channels, d->places, d->channels);
}

#define DEPTHWISE_CASE(type, width, step, vnni)                          \
  if (d->dtype == (type) && d->taps == (width) && d->stride == (step)) { \
    depthwise_of(d, (depthwise_form){type, width, step, vnni});          \
    return;                                                              \
  }
#define COMMON_CASES(type, vnni) \
  DEPTHWISE_CASE(type, 1, 1, vnni) DEPTHWISE_CASE(type, 3, 1, vnni) DEPTHWISE_CASE(type, 3, 2, vnni)

VECTOR_FUNCTION void mix_groups(const tope_depthwise_block *d, int taps, int stride) {
  if (TOPE_LANES == 4 || d->group_width == TOPE_LANES) {
    depthwise_of(d, (depthwise_form){TOPE_F32, taps, stride, false, GROUP_IS_VECTOR});
  } else {
    depthwise_of(d, (depthwise_form){TOPE_F32, taps, stride, false, GROUPS_IN_VECTOR});
  }
}

static void depthwise_in_groups(const tope_depthwise_block *d) {
  if (d->taps == 1) {
    mix_groups(d, 1, 1);
  } else if (d->stride == 1) {
    mix_groups(d, 3, 1);
  } else {
    mix_groups(d, 3, 2);
  }
}

static void depthwise(const tope_depthwise_block *d) {
  if (d->group_width > 1) {
    depthwise_in_groups(d);
    return;
  }
  if (d->channels >= TOPE_LANES) {
    COMMON_CASES(TOPE_F32, false)
    DEPTHWISE_CASE(TOPE_F32, 5, 1, false)
    DEPTHWISE_CASE(TOPE_F32, 5, 2, false)
    DEPTHWISE_CASE(TOPE_F32, 7, 1, false)
    COMMON_CASES(TOPE_I8, false)
    COMMON_CASES(TOPE_U8, false)
    DEPTHWISE_CASE(TOPE_I16, 1, 1, false)
    DEPTHWISE_CASE(TOPE_I32, 1, 1, false)
  }
  depthwise_by_element(d);
}

#ifdef VNNI_ENCODING
static void depthwise_vnni(const tope_depthwise_block *d) {
  if (d->channels >= TOPE_LANES) {
    COMMON_CASES(TOPE_I8, true)
    COMMON_CASES(TOPE_U8, true)
  }
  depthwise(d);
}
#endif
