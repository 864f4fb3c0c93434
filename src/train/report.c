/* The steps so far, as a table and as a picture. */
#include <math.h>

#include "train/trainer.h"

typedef struct {
  const tope_trainer *t;
  const char *path;
} report;

typedef struct {
  char text[32];
} numeral;

/* With a decimal point whatever the locale; empty for NaN. */
static numeral spell(double value, int digits) {
  numeral n = {""};
  if (!isnan(value)) tope_print_double(n.text, sizeof n.text, digits, value);
  return n;
}

static tope_status write_log(tope_arena *arena, void *state, tope_error *err) {
  const tope_trainer *t = ((report *)state)->t;
  tope_text csv = {.arena = arena};
  tope_append(&csv, "step,loss,learning_rate,ms\n");
  for (int i = 0; i < t->history.count; i++) {
    double rates[TOPE_RATE_COUNT];
    tope_rates_at(t, i, rates);
    tope_append(&csv, "%d,%s,%s,%s\n", i + 1,
                spell(t->history.at[i].loss, t->output.type.dtype == TOPE_F64 ? 17 : 9).text,
                spell(t->optimizer ? rates[TOPE_RATE] : NAN, 9).text,
                spell(1e3 * t->history.at[i].seconds, 6).text);
  }
  return tope_write_file(arena, ((report *)state)->path, csv.data, csv.length, err);
}

tope_status tope_trainer_write_log(const tope_trainer *trainer, const char *path, tope_error *err) {
  if (tope_describe_ranks()->rank) return TOPE_OK;
  return tope_with_arena(write_log, &(report){trainer, path}, err);
}

enum {
  WIDTH = 720,
  HEIGHT = 420,
  LEFT = 90,
  RIGHT = 690,
  TOP = 20,
  BOTTOM = 360,
  MOST_POINTS = 1200
};

typedef struct {
  double low, high, tick;
  int from, to; /* In the picture. */
} axis;

/* Covers the range with about five ticks, each 1, 2 or 5 times a power of ten. */
static axis make_axis(double low, double high, double least_tick, int from, int to) {
  double rough = fmax(fmax(high / 5 - low / 5, least_tick), 1e-5 * fmax(fabs(low), fabs(high)));
  double power = pow(10, floor(log10(rough))), ratio = rough / power;
  double tick = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
  double first = floor(low / tick) * tick;
  return (axis){first, fmax(ceil(high / tick) * tick, first + tick), tick, from, to};
}

static numeral place_on(const axis *a, double value) {
  return spell(a->from + (a->to - a->from) * ((value - a->low) / (a->high - a->low)), 5);
}

static void draw_ticks(tope_text *svg, const axis *a, bool is_vertical) {
  enum { MOST_TICKS = 12 };
  for (int i = 0; i < MOST_TICKS && a->low + i * a->tick < a->high + a->tick / 2; i++) {
    double value = (round(a->low / a->tick) + i) * a->tick;
    numeral at = place_on(a, value), label = spell(value + 0.0, 8);
    if (is_vertical) {
      tope_append(svg,
                  "<path d=\"M%d %sH%d\" stroke=\"#ddd\"/><text x=\"%d\" y=\"%s\" dy=\"4\" "
                  "text-anchor=\"end\">%s</text>\n",
                  LEFT, at.text, RIGHT, LEFT - 8, at.text, label.text);
    } else {
      tope_append(svg, "<path d=\"M%s %dv5\" stroke=\"#888\"/><text x=\"%s\" y=\"%d\">%s</text>\n",
                  at.text, BOTTOM, at.text, BOTTOM + 22, label.text);
    }
  }
}

/* A long run shows the mean of each few steps. */
static void draw_curve(tope_text *svg, const tope_trainer *t, const axis *x, const axis *y) {
  int count = t->history.count, group = count / MOST_POINTS + 1;
  tope_append(svg,
              "<polyline fill=\"none\" stroke=\"#1f5fbf\" stroke-width=\"1.5\" "
              "stroke-linecap=\"round\" points=\"");
  for (int first = 0; first < count; first += group) {
    int size = (int)tope_min(group, count - first);
    double mean = 0;
    for (int i = 0; i < size; i++) mean += t->history.at[first + i].loss / size;
    for (int copies = count == 1 ? 2 : 1; copies > 0; copies--) /* One point alone is not drawn. */
      tope_append(svg, "%s,%s ", place_on(x, first + (size + 1) / 2.0).text,
                  place_on(y, mean).text);
  }
  tope_append(svg, "\"/>\n");
}

static tope_status write_plot(tope_arena *arena, void *state, tope_error *err) {
  const tope_trainer *t = ((report *)state)->t;
  double low = t->history.count ? INFINITY : 0, high = t->history.count ? -INFINITY : 1;
  for (int i = 0; i < t->history.count; i++) {
    low = fmin(low, t->history.at[i].loss);
    high = fmax(high, t->history.at[i].loss);
  }
  axis x = make_axis(0, t->history.count, 1, LEFT, RIGHT),
       y = make_axis(low, high, 1e-30, BOTTOM, TOP);
  tope_text svg = {.arena = arena};
  tope_append(&svg,
              "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
              "font-family=\"sans-serif\" "
              "font-size=\"13\" text-anchor=\"middle\">\n<title>Training loss</title>\n"
              "<rect width=\"100%%\" height=\"100%%\" fill=\"white\"/>\n<text x=\"%d\" "
              "y=\"%d\">step</text>\n"
              "<text transform=\"translate(18 %d) rotate(-90)\">loss</text>\n",
              WIDTH, HEIGHT, (LEFT + RIGHT) / 2, HEIGHT - 12, (TOP + BOTTOM) / 2);
  draw_ticks(&svg, &x, false);
  draw_ticks(&svg, &y, true);
  draw_curve(&svg, t, &x, &y);
  tope_append(&svg, "</svg>\n");
  return tope_write_file(arena, ((report *)state)->path, svg.data, svg.length, err);
}

tope_status tope_trainer_write_plot(const tope_trainer *trainer, const char *path,
                                    tope_error *err) {
  if (tope_describe_ranks()->rank) return TOPE_OK;
  return tope_with_arena(write_plot, &(report){trainer, path}, err);
}
