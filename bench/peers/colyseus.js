import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Game } from "./game.js";

class Classroom extends Room {
  patchRate = null; // there is no synchronised state to patch
  seatReservationTimeout = 600; // every seat is reserved before any phone connects

  onCreate() {
    this.game = new Game(this.roomId, (type, message) => this.broadcast(type, message));
    this.onMessage("start", () => this.game.start());
    this.onMessage("open", (_client, round) => this.game.open(round));
    this.onMessage("vote", (client, vote) => this.game.vote(client.sessionId, vote, (ack) => client.send("ack", ack)));
  }

  async onJoin(client, { teacher }) {
    if (teacher) this.game.teacher = (type, message) => client.send(type, message);
    client.send("welcome", teacher ? {} : await this.game.join(client.sessionId));
  }
}

// Heartbeats are no part of a round, for any server.
const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("classroom", Classroom);
await server.listen(Number(process.env.PORT), "127.0.0.1", 4096);
