// The load generator: `generator DIALECT PORT` plays every phone and teacher of one server on loopback.
// It reads commands from standard input, one a line, and answers the last four with a line of JSON.
//
//   phone ROOM PATH HELLO     adds a client to room number ROOM; HELLO is in hex
//   teacher ROOM PATH HELLO
//   join                      connects every client at once, afresh, and waits for each welcome
//   start                     starts each room's game, and waits for each seal
//   open N                    has each teacher open that round, and waits for each prediction
//   round N SPREAD            votes within SPREAD seconds, and waits for each ack and result
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

#include "dialects.h"

enum { MAX_CLIENTS = 32768, BURST = 64, PATIENCE_SECONDS = 120 };

typedef struct {
  int fd, room, teacher, upgraded, awaited;
  char *path, *hello, *inbox;
  size_t held, capacity;
  double due, spoke;
} Client;

static const Dialect *dialect;
static Client clients[MAX_CLIENTS], *phones[MAX_CLIENTS];
static int client_count, phone_count, waiting, acks, port, poller;
static double ack_waits[MAX_CLIENTS], last_vote[MAX_CLIENTS], result_wait;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

static void send_bytes(Client *client, const void *bytes, size_t size) {
  client->spoke = now();
  if (send(client->fd, bytes, size, MSG_NOSIGNAL) != (ssize_t)size) err(1, "sending to %s", dialect->name);
}

static void send_frame(Client *client, const char *message, size_t size) {
  if (size > 125) errx(1, "a message of %zu bytes needs a longer frame header", size);
  unsigned char frame[131] = {0x80 | dialect->opcode, 0x80 | size, 0x37, 0xfa, 0x21, 0x3d};
  for (size_t i = 0; i < size; i++) frame[6 + i] = message[i] ^ frame[2 + i % 4];
  send_bytes(client, frame, 6 + size);
}

static void say(Client *client, const char *message) { send_frame(client, message, strlen(message)); }

static void hear(Client *client, int opcode, const char *message, size_t size) {
  int news = news_in(dialect, message, size);
  if (opcode == CLOSE || news == REFUSAL) errx(1, "%s refused a client: %.*s", dialect->name, (int)size, message);
  if (news == GREETING) say(client, client->hello);
  news &= client->awaited;
  if (news & ACK) ack_waits[acks++] = now() - client->spoke;
  if (news & RESULT && !client->teacher) {
    double wait = now() - last_vote[client->room];
    if (wait > result_wait) result_wait = wait;
  }
  if (news && !(client->awaited &= ~news)) waiting--;
}

// Each of these two returns how many bytes it used, or 0 if it needs more.
static size_t take_upgrade(Client *client, const char *bytes, size_t held) {
  const char *end = memmem(bytes, held, "\r\n\r\n", 4);
  if (!end) return 0;
  if (memcmp(bytes, "HTTP/1.1 101", 12)) errx(1, "%s answered %.*s", dialect->name, (int)held, bytes);
  client->upgraded = 1;
  if (!dialect->greets) say(client, client->hello);
  return end + 4 - bytes;
}

static size_t take_frame(Client *client, const char *bytes, size_t held) {
  if (held < 2) return 0;
  size_t size = bytes[1] & 127, header = size == 127 ? 10 : size == 126 ? 4 : 2;
  if (held < header) return 0;
  if (header > 2) size = 0;
  for (size_t i = 2; i < header; i++) size = size << 8 | (unsigned char)bytes[i];
  if (held < header + size) return 0;
  hear(client, bytes[0] & 15, bytes + header, size);
  return header + size;
}

static void receive(Client *client) {
  if (client->held == client->capacity) {
    client->inbox = realloc(client->inbox, client->capacity = 2 * client->capacity + 2048);
  }
  ssize_t got = recv(client->fd, client->inbox + client->held, client->capacity - client->held, 0);
  if (got <= 0) errx(1, "%s dropped a connection", dialect->name);
  client->held += got;
  char *next = client->inbox;
  for (size_t used; (used = (client->upgraded ? take_frame : take_upgrade)(client, next, client->held));) {
    next += used;
    client->held -= used;
  }
  memmove(client->inbox, next, client->held);
}

static void watch(Client *client, int operation, int events) {
  epoll_ctl(poller, operation, client->fd, &(struct epoll_event){events, {.ptr = client}});
}

static void ask_upgrade(Client *client) {
  char request[1024];
  int size = snprintf(request, sizeof request,
                      "GET %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                      "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n",
                      client->path, port);
  send_bytes(client, request, size);
  watch(client, EPOLL_CTL_MOD, EPOLLIN);
}

static int poll_for(double seconds) {
  struct epoll_event events[256];
  struct timespec timeout = {seconds, (seconds - (long)seconds) * 1e9};
  int ready = epoll_pwait2(poller, events, 256, &timeout, NULL);
  for (int i = 0; i < ready; i++) (events[i].events & EPOLLOUT ? ask_upgrade : receive)(events[i].data.ptr);
  return ready;
}

static void expect(int of_phones, int of_teachers) {
  for (Client *client = clients; client < clients + client_count; client++) {
    client->awaited = client->teacher ? of_teachers : of_phones;
  }
  waiting = client_count;
}

// Returns the seconds since `began`.
static double await_all(double began) {
  while (waiting) {
    poll_for(1);
    if (now() - began > PATIENCE_SECONDS) errx(1, "%s left %d clients waiting", dialect->name, waiting);
  }
  return now() - began;
}

static void add(int teacher, int room, const char *path, const char *hex) {
  if (client_count == MAX_CLIENTS) errx(1, "more than %d clients", MAX_CLIENTS);
  Client *client = &clients[client_count++];
  *client = (Client){.teacher = teacher, .room = room, .path = strdup(path), .hello = calloc(strlen(hex) + 1, 1)};
  for (size_t i = 0; hex[2 * i]; i++) sscanf(hex + 2 * i, "%2hhx", (unsigned char *)client->hello + i);
  if (!teacher) phones[phone_count++] = client;
}

static void join(void) {
  struct sockaddr_in server = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {0}};
  for (int i = 0; i < client_count; i++) {
    if (clients[i].fd) close(clients[i].fd);
  }
  expect(WELCOME, WELCOME);
  double began = now();
  for (int i = 0; i < client_count; i++) {
    Client *client = &clients[i];
    client->upgraded = client->held = 0;
    if ((client->fd = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0)) < 0) err(1, "opening socket %d", i);
    setsockopt(client->fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    connect(client->fd, (struct sockaddr *)&server, sizeof server);  // a failure shows at the first send
    watch(client, EPOLL_CTL_ADD, EPOLLOUT);
    if (i % BURST == 0) poll_for(0);
  }
  printf("{\"seconds\":%f}\n", await_all(began));
}

// Every teacher sends the message, and everyone waits for the news that follows.
static void command(const char *message, size_t size, int news) {
  expect(news, news);
  double began = now();
  for (int i = 0; i < client_count; i++) {
    if (clients[i].teacher) send_frame(&clients[i], message, size);
  }
  printf("{\"seconds\":%f}\n", await_all(began));
}

static int by_due(const void *a, const void *b) {
  double gap = (*(Client **)a)->due - (*(Client **)b)->due;
  return (gap > 0) - (gap < 0);
}

static void play_round(int round, double spread) {
  srand48(round);  // every server gets the same votes, in the same random order, at the same moments
  for (int i = 0; i < phone_count; i++) phones[i]->due = drand48();
  qsort(phones, phone_count, sizeof *phones, by_due);
  expect(ACK | RESULT, RESULT);
  result_wait = acks = 0;
  double began = now();
  for (int i = 0; i < phone_count; i++) {
    Client *phone = phones[i];
    for (double early; (early = began + phone->due * spread - now()) > 0;) poll_for(early);
    char vote[125];
    send_frame(phone, vote, dialect->write_vote(vote, round, drand48() < 0.5 ? "LEFT" : "RIGHT"));
    last_vote[phone->room] = phone->spoke;
    if (i % BURST == 0) poll_for(0);
  }
  double seconds = await_all(began);
  printf("{\"seconds\":%f,\"result_wait\":%f,\"ack_waits\":[", seconds, result_wait);
  for (int i = 0; i < acks; i++) printf(i ? ",%f" : "%f", ack_waits[i]);
  puts("]}");
}

int main(int argc, char **argv) {
  for (size_t i = 0; argc == 3 && i < sizeof DIALECTS / sizeof *DIALECTS; i++) {
    if (!strcmp(argv[1], DIALECTS[i].name)) dialect = &DIALECTS[i];
  }
  if (!dialect) errx(2, "usage: generator ours|socketio|colyseus PORT");
  port = atoi(argv[2]);
  poller = epoll_create1(0);
  char line[1024], role[8], path[512], hex[256], message[125];
  int number;
  double spread;
  while (fgets(line, sizeof line, stdin)) {
    if (!strcmp(line, "join\n")) join();
    else if (!strcmp(line, "start\n")) command(dialect->start, strlen(dialect->start), SEALED);
    else if (sscanf(line, "open %d", &number) == 1) command(message, dialect->write_open(message, number), PREDICTION);
    else if (sscanf(line, "round %d %lf", &number, &spread) == 2) play_round(number, spread);
    else if (sscanf(line, "%7s %d %511s %255s", role, &number, path, hex) == 4) add(role[0] == 't', number, path, hex);
    else errx(2, "unknown command: %s", line);
    fflush(stdout);
  }
}
