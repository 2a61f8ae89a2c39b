// What the three servers say inside their WebSocket frames.
#include <stdio.h>
#include <string.h>

// What a message brings. A client waits for a set of these.
enum { WELCOME = 1, SEALED = 2, PREDICTION = 4, ACK = 8, RESULT = 16, GREETING = 32, REFUSAL = 64 };
enum { TEXT = 1, BINARY = 2, CLOSE = 8 };

typedef struct {
  const char *prefix;
  int news;
} Opening;

typedef struct {
  const char *name;
  int opcode;
  int greets;  // the server speaks first, and the hello answers it
  const char *start;
  int (*write_open)(char *out, int round);
  int (*write_vote)(char *out, int round, const char *choice);
  Opening openings[8];
} Dialect;

#define VOTE_FIELDS "\"game\":1,\"round\":%d,\"choice\":\"%s\",\"seq\":1"

static int our_open(char *out, int round) { return sprintf(out, "{\"type\":\"open\",\"round\":%d}", round); }

static int socketio_open(char *out, int round) { return sprintf(out, "42[\"open\",%d]", round); }

static int colyseus_open(char *out, int round) { return sprintf(out, "\15\244open\315%c%c", round >> 8, round & 255); }

static int our_vote(char *out, int round, const char *choice) {
  return sprintf(out, "{\"type\":\"vote\"," VOTE_FIELDS "}", round, choice);
}

// An event (42) that asks for an acknowledgement, numbered by the round.
static int socketio_vote(char *out, int round, const char *choice) {
  return sprintf(out, "42%d[\"vote\",{" VOTE_FIELDS "}]", round, round, choice);
}

// ROOM_DATA (13), the type, and the same fields in MessagePack. Escapes are octal, as hex would swallow letters.
static int colyseus_vote(char *out, int round, const char *choice) {
  return sprintf(out, "\15\244vote\204\244game\1\245round\315%c%c\246choice%c%s\243seq\1", round >> 8, round & 255,
                 0xa0 | (int)strlen(choice), choice);
}

static const Dialect DIALECTS[] = {
    {"ours", TEXT, 0, "{\"type\":\"start\",\"hold\":true}", our_open, our_vote,
     {{"{\"type\":\"ack\"", ACK},
      {"{\"type\":\"result\"", RESULT},
      {"{\"type\":\"prediction\"", PREDICTION},
      {"{\"type\":\"sealed\"", SEALED},
      {"{\"type\":\"welcome\"", WELCOME},
      {"{\"type\":\"error\"", REFUSAL}}},
    {"socketio", TEXT, 1, "42[\"start\"]", socketio_open, socketio_vote,
     {{"43", ACK},
      {"42[\"result\"", ACK | RESULT},
      {"42[\"prediction\"", PREDICTION},
      {"42[\"sealed\"", SEALED},
      {"42[\"welcome\"", WELCOME},
      {"0", GREETING},
      {"44", REFUSAL}}},
    {"colyseus", BINARY, 1, "\15\245start", colyseus_open, colyseus_vote,
     {{"\15\243ack", ACK},
      {"\15\246result", ACK | RESULT},
      {"\15\252prediction", PREDICTION},
      {"\15\246sealed", SEALED},
      {"\15\247welcome", WELCOME},
      {"\12", GREETING},
      {"\13", REFUSAL}}},
};

static int news_in(const Dialect *dialect, const char *message, size_t size) {
  for (const Opening *opening = dialect->openings; opening->prefix; opening++) {
    size_t length = strlen(opening->prefix);
    if (length <= size && !memcmp(message, opening->prefix, length)) return opening->news;
  }
  return 0;
}
