#include "tank/server.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

struct server {
  int socket, port;
  const char *folder;
  const char *const *answers;
  pthread_t thread;
  pthread_mutex_t mutex;
  char log[1 << 16];
  int count;
};

static void send_file(const server *s, int client, const char *head, const char *answer) {
  char path[1024];
  const char *target = head + strlen("GET "), *range = strstr(head, "Range: bytes=");
  snprintf(path, sizeof path, "%s%.*s", s->folder, (int)strcspn(target, " ?"), target);
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
    dprintf(client, "HTTP/1.0 404 Not Found\r\n\r\n<html>Not found</html>");
    return;
  }
  long size = status.st_size;
  off_t start =
      range && strcmp(answer, "whole") != 0 ? strtol(strchr(range, '=') + 1, NULL, 10) : 0;
  if (start) {
    dprintf(client, "HTTP/1.0 206 Partial\r\nContent-Range: bytes %ld-%ld/%ld\r\n", (long)start,
            size - 1, size);
  } else {
    dprintf(client, "HTTP/1.0 200 OK\r\n");
  }
  dprintf(client, "Content-Length: %ld\r\n\r\n", size - start);
  long end = strcmp(answer, "cut") == 0 ? (start + size) / 2 : size;
  int file = open(path, O_RDONLY | O_CLOEXEC);
  while (start < end && sendfile(client, file, &start, (size_t)(end - start)) > 0) continue;
  close(file);
}

static void answer_client(server *s, int client) {
  char head[4096] = "";
  for (size_t length = 0; !strstr(head, "\r\n\r\n");) {
    ssize_t got = read(client, head + length, sizeof head - 1 - length);
    if (got <= 0) return;
    length += (size_t)got;
  }
  pthread_mutex_lock(&s->mutex);
  size_t used = strlen(s->log);
  snprintf(s->log + used, sizeof s->log - used, "%s", head);
  s->count++;
  pthread_mutex_unlock(&s->mutex);
  const char *answer = s->answers && *s->answers ? *s->answers++ : "";
  if (strncmp(answer, "HTTP/", strlen("HTTP/")) == 0) {
    dprintf(client, "%s", answer);
  } else if (strcmp(answer, "stall") == 0) {
    while (read(client, head, sizeof head) > 0) continue;
  } else {
    send_file(s, client, head, answer);
  }
}

static void *serve(void *state) {
  server *s = state;
  sigset_t hang_up;
  sigemptyset(&hang_up);
  sigaddset(&hang_up, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &hang_up, NULL);
  for (int client; (client = accept4(s->socket, NULL, NULL, SOCK_CLOEXEC)) >= 0;) {
    answer_client(s, client);
    close(client);
  }
  return NULL;
}

static void stop_server(void *state) {
  server *s = state;
  shutdown(s->socket, SHUT_RDWR);
  pthread_join(s->thread, NULL);
  close(s->socket);
}

server *start_server(const char *const *answers) {
  server *s = test_memory(1, sizeof *s);
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
  socklen_t size = sizeof address;
  s->socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  assert_int_equal(bind(s->socket, (struct sockaddr *)&address, size), 0);
  assert_int_equal(listen(s->socket, 16), 0);
  assert_int_equal(getsockname(s->socket, (struct sockaddr *)&address, &size), 0);
  s->port = ntohs(address.sin_port);
  s->folder = temp_path(".");
  s->answers = answers;
  pthread_mutex_init(&s->mutex, NULL);
  assert_int_equal(pthread_create(&s->thread, NULL, serve, s), 0);
  at_test_end(stop_server, s);
  return s;
}

const char *url_of(const server *s, const char *path) {
  return format_text("http://127.0.0.1:%d/%s", s->port, path);
}

const char *requests_to(server *s) {
  char *copy = test_memory(1, sizeof s->log);
  pthread_mutex_lock(&s->mutex);
  memcpy(copy, s->log, sizeof s->log);
  pthread_mutex_unlock(&s->mutex);
  return copy;
}

int count_requests(server *s) {
  pthread_mutex_lock(&s->mutex);
  int count = s->count;
  pthread_mutex_unlock(&s->mutex);
  return count;
}
