/* URLs, and what is special about those of the Hugging Face hub. */
#include <string.h>

#include "tank/tank.h"

bool tope_tank_is_url(const char *text) {
  return tope_starts_with(text, "https://") || tope_starts_with(text, "http://") ||
         tope_starts_with(text, "gs://");
}

/* Ends in a slash, so that no other host's URL can start with it. */
static const char *hub_endpoint(tope_arena *arena) {
  const char *mirror = tope_environment("HF_ENDPOINT");
  return tope_join(arena, mirror ? mirror : TOPE_HUB, "");
}

/* As a browser does for the spaces and accents of a path that is typed. */
static const char *escape_path(tope_arena *arena, const char *url) {
  const char *mark = strstr(url, "://"), *path = mark ? strchr(mark + strlen("://"), '/') : NULL;
  if (!path) return url;
  tope_text escaped = {.arena = arena};
  tope_append_bytes(&escaped, url, (size_t)(path - url));
  for (const unsigned char *c = (const unsigned char *)path; *c; c++)
    tope_append(&escaped, *c == ' ' || *c > '~' ? "%%%02X" : "%c", *c);
  return escaped.data;
}

const char *tope_request_url(tope_arena *arena, const char *url) {
  if (tope_starts_with(url, "gs://")) {
    url = tope_join(arena, "https://storage.googleapis.com", url + strlen("gs://"));
  } else if (tope_starts_with(url, TOPE_HUB "/")) {
    url = tope_join(arena, hub_endpoint(arena), url + strlen(TOPE_HUB "/"));
  }
  return escape_path(arena, url);
}

const char *tope_shown_url(tope_arena *arena, const char *url) {
  const char *mark = strstr(url, "://");
  if (!mark) return url;
  const char *user = mark + strlen("://"), *at = memrchr(user, '@', strcspn(user, "/?#"));
  const char *host = at ? at + 1 : user;
  return tope_format(arena, "%.*s%.*s", (int)(user - url), url, (int)strcspn(host, "?#"), host);
}

const char *tope_url_leaf(tope_arena *arena, const char *url) {
  const char *shown = tope_shown_url(arena, url);
  size_t length = strlen(shown);
  while (length && shown[length - 1] == '/') length--;
  return tope_base_name(tope_copy_string(arena, shown, length));
}

const char *tope_hub_authorization(tope_arena *arena, const char *url) {
  const char *token = tope_environment("HF_TOKEN");
  if (!token || !tope_starts_with(url, hub_endpoint(arena))) return NULL;
  token += strspn(token, " \t\r\n");
  return tope_format(arena, "Authorization: Bearer %.*s", (int)strcspn(token, " \t\r\n"), token);
}

static const char *hub_cache(tope_arena *arena) {
  static const struct {
    const char *variable, *below;
  } places[] = {{"HF_HUB_CACHE", ""},
                {"HF_HOME", "hub"},
                {"XDG_CACHE_HOME", "huggingface/hub"},
                {"HOME", ".cache/huggingface/hub"}};
  for (int i = 0; i < TOPE_COUNT(places); i++) {
    const char *folder = tope_environment(places[i].variable);
    if (folder) return tope_join(arena, folder, places[i].below);
  }
  return NULL;
}

/* HUB/OWNER/MODEL/resolve/REVISION/FILE lies at models--OWNER--MODEL/snapshots/REVISION/FILE. */
const char *tope_hub_cache_path(tope_arena *arena, const char *url) {
  const char *cache = hub_cache(arena);
  if (!cache || !tope_starts_with(url, TOPE_HUB "/") || strstr(url, "/..")) return NULL;
  const char *repository = url + strlen(TOPE_HUB), *end = strstr(repository, "/resolve/");
  if (!end) return NULL;
  tope_text path = {.arena = arena};
  tope_append(&path, "%s", tope_join(arena, cache, "models"));
  for (const char *c = repository; c != end; c++)
    tope_append_bytes(&path, *c == '/' ? "--" : c, *c == '/' ? 2 : 1);
  tope_append(&path, "/snapshots/%s", end + strlen("/resolve/"));
  return path.data;
}
