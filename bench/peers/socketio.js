import { createServer } from "node:http";
import { Server } from "socket.io";
import { Game } from "./game.js";

const http = createServer((_request, response) => response.end());
http.keepAliveTimeout = 30_000; // as ours, so that a polling phone keeps its connections from round to round
const io = new Server(http, {
  transports: ["websocket", "polling"],
  perMessageDeflate: false,
  serveClient: false,
  pingInterval: 3_600_000, // heartbeats are no part of a round, for any server
});
const games = new Map();

// Lets go of each handshake's HTTP request, which saves memory.
io.engine.on("connection", (connection) => {
  connection.request = null;
});

io.on("connection", async (socket) => {
  const { code, nonce } = socket.handshake.auth;
  if (!games.has(code)) games.set(code, new Game(code, (type, message) => io.to(code).emit(type, message)));
  const game = games.get(code);
  socket.join(code);
  if (nonce) {
    socket.on("vote", (vote, answer) => game.vote(nonce, vote, answer));
    socket.emit("welcome", await game.join(nonce));
  } else {
    game.teacher = (type, message) => socket.emit(type, message);
    socket.on("start", () => game.start());
    socket.on("open", (round) => game.open(round));
    socket.emit("welcome", {});
  }
});

http.listen({ host: "127.0.0.1", port: Number(process.env.PORT), backlog: 4096 });
