// Made by scripts/generate_types.py from the server's structs. Do not edit.

export type ServerMessage =
  | Sealed
  | Prediction
  | Result
  | Finished
  | ClockChange
  | Ack
  | YourVote
  | Question
  | Answers
  | AnswerAck
  | YourAnswer
  | Counts
  | Roster
  | Shown
  | Experts
  | Pending
  | Pong
  | Store
  | ErrorMessage
  | View
  | Report
  | Tapped
  | YourDuel
  | Standings
  | YourColumn
  | Suspects
  | TipstersEnding;

export type Command =
  | JoinCommand
  | HostCommand
  | RemoteCommand
  | PingCommand
  | VoteCommand
  | AnswerCommand
  | TapCommand
  | NameCommand
  | HereCommand
  | IdentifyCommand
  | PeekCommand
  | NextCommand
  | BackCommand
  | SkipCommand
  | GoCommand
  | PrepareCommand
  | StartCommand
  | OpenCommand
  | CloseCommand
  | HandsCommand
  | PauseCommand
  | ResumeCommand
  | TimerCommand
  | EndCommand
  | RevealCommand
  | DisplayCommand
  | SetOptionsCommand
  | RemoveCommand
  | RemoveLatestCommand
  | RemoveCrowdCommand
  | RenameCommand
  | RehearseCommand
  | ShowCommand
  | SplitCommand
  | RevoteCommand
  | ExplainCommand
  | TallyCommand
  | ApproveCommand
  | RevokeCommand
  | RosterCommand
  | AdversaryCommand
  | OwnUpCommand;

export interface Sealed {
  type: "sealed";
  game: number;
  kind: string;
  digest: string;
  allowance: number | null;
  replay_id: string;
  rounds: number;
  learner: string;
  title: string;
  guarantee: "always" | "expected" | "premise";
  hidden: boolean;
  randomised: boolean;
  empty: boolean;
  preimage: string | null;
  act: ActCard | null;
  clock: Countdown;
  ceiling?: Ceiling;
  names?: Array<string>;
  promise?: GamePromise;
  cue?: Cue;
}

export interface ActCard {
  id: string;
  title: string;
  instruction: string;
}

export interface Countdown {
  remaining: number | null;
  total: number | null;
  paused: boolean;
  waiting: "clicker" | "red-button" | null;
  extended: "no-votes" | "outage" | null;
}

export interface Ceiling {
  multiplier: number;
  additive: number;
  experts: number;
}

export interface GamePromise {
  learner: string;
  title: string;
  rule: string;
  guarantee: "always" | "expected" | "premise";
  statement: string;
  source: string;
  beta: string | null;
  penalty: number | null;
  multiplier: number;
  additive: number;
  rounds: number;
  allowance: number;
  empty: boolean;
  experts: Array<ExpertCard>;
}

export interface ExpertCard {
  id: string;
  name: string;
  rule: string;
}

export interface Cue {
  label: string;
  command: string | null;
  at: string;
  last: boolean;
  back: boolean;
  skip: boolean;
}

export interface Prediction {
  type: "prediction";
  game: number;
  round: number;
  voting: boolean;
  clock: Countdown;
  prediction?: "LEFT" | "RIGHT";
  commitment?: string;
  right_share?: number;
  instruction?: "LEFT" | "RIGHT";
  advice?: string;
  records?: Array<number>;
  tip?: "LEFT" | "RIGHT";
  false_tips?: number;
  outlook?: Outlook;
  cue?: Cue;
}

export interface Outlook {
  round: number;
  votes: Array<"LEFT" | "RIGHT" | null>;
  shares: Array<number>;
  right_share: number;
  heavier: "LEFT" | "RIGHT";
  reason: string;
}

export interface Result {
  type: "result";
  game: number;
  round: number;
  prediction: "LEFT" | "RIGHT";
  outcome: "LEFT" | "RIGHT";
  left: number;
  right: number;
  decided_by: "adversary" | "class" | "coin" | "hands" | "seal";
  mistakes: number | null;
  best: number;
  status: "holds" | "violated" | "void";
  salt?: string;
  preimage?: string;
  score?: Score;
  hands?: "LEFT" | "RIGHT";
  outcomes?: string;
  advice?: string;
  calls?: Array<string>;
  lags?: string;
  step?: Step;
  clock?: Countdown;
  cue?: Cue;
}

export interface Score {
  ceiling: number;
  right_share: number;
  majority: number;
  ranks: Array<Rank>;
}

export interface Rank {
  mistakes: number;
  experts: number;
  weight: number;
  share: number;
}

export interface Step {
  round: number;
  prediction: "LEFT" | "RIGHT" | null;
  outcome: "LEFT" | "RIGHT";
  mistakes: number | null;
  loss: number;
  best: number;
  regret: number;
  ceiling: number;
  status: "holds" | "violated" | "void";
  vacuous: boolean;
  expert_mistakes: Array<number>;
  outlook: Outlook | null;
  weights: Array<number> | null;
  shares: Array<number> | null;
  proof: ProofStep | null;
}

export interface ProofStep {
  potential: "leaders" | "survivors" | "weight";
  log_before: number;
  log_after: number;
  log_floor: number;
  log_roof: number;
  wrong_share: number;
}

export interface Finished {
  type: "finished";
  game: number;
  fingerprint: string;
  secret: string;
  preimage: string;
  reason: "completed" | "ended-early";
}

export interface ClockChange {
  type: "clock";
  clock: Countdown;
  cue?: Cue;
}

export interface Ack {
  type: "ack";
  round: number;
  choice: "LEFT" | "RIGHT";
  seq: number | null;
}

export interface YourVote {
  type: "your_vote";
  game: number;
  round: number;
  choice: "LEFT" | "RIGHT";
  seq: number;
}

export interface Question {
  type: "question";
  step: number;
  vote: number;
  again: boolean;
  choices: Array<string>;
  html: QuestionHtml;
}

export interface QuestionHtml {
  prompt: string;
  choices: Array<string>;
}

export interface Answers {
  type: "answers";
  step: number;
  vote: number;
  counts: Array<number>;
  first?: Array<number>;
  right?: number | null;
  explanation?: string;
}

export interface AnswerAck {
  type: "ack";
  step: number;
  choice: number;
  vote?: number | null;
  seq?: number | null;
}

export interface YourAnswer {
  type: "your_answer";
  step: number;
  vote: number;
  choice: number;
  seq: number;
}

export interface Counts {
  type: "counts";
  joined: number;
  connected: number;
  active: number;
  voted: number;
  simulated: number;
  from_network: number;
  arrivals: Array<Arrival>;
  crowds?: Array<Crowd>;
}

export interface Arrival {
  seat: number;
  name: string;
}

export interface Crowd {
  source: string;
  first: number;
  last: number;
  seats: number;
  seconds: number;
  burst: boolean;
}

export interface Roster {
  type: "roster";
  seats: Array<RosterSeat>;
  total: number;
}

export interface RosterSeat {
  seat: number;
  name: string;
  connected: boolean;
}

export interface Shown {
  type: "shown";
  slide: Slide | null;
}

export interface Slide {
  slide: "broken" | "controls" | "proof" | "results";
  step: number;
  replay_id: string | null;
  steps: number;
  stop: ProofStop | null;
  learners: Array<string>;
  seed: string;
}

export interface ProofStop {
  learner: string;
  stop: number;
  stops: number;
}

export interface Experts {
  type: "experts";
  game: number;
  promise: GamePromise;
  steps?: Array<Step>;
  outlook?: Outlook;
}

export interface Pending {
  type: "pending";
  pin: string;
}

export interface Pong {
  type: "pong";
}

export interface Store {
  type: "store";
  available: boolean;
}

export interface ErrorMessage {
  type: "error";
  code: string;
  message: string;
  round?: number;
  step?: number;
  seq?: number | null;
}

export interface View {
  type: "view" | "welcome";
  code: string;
  role: "host" | "phone" | "remote";
  phase: "finished" | "lobby" | "result" | "sealed" | "voting";
  game_number: number;
  options: Options;
  lesson: Place | null;
  kind: string;
  act: ActCard | null;
  game: Sealed | null;
  prediction: Prediction | null;
  result: Result | null;
  finished: Finished | null;
  revealed: boolean;
  clock: Countdown;
  slide: Slide | null;
  page?: string;
  notation?: "beta" | "epsilon";
  question?: Question | null;
  answers?: Answers | null;
  play?: any;
  your_answer?: YourAnswer | null;
  token?: string;
  you?: You;
  predictions?: string;
  marking?: Marking | null;
  settings?: Settings;
  promise?: GamePromise;
  history?: Array<Result>;
  games?: Array<GameEntry>;
  outline?: Array<StepCard>;
  outside?: boolean;
  coming?: number | null;
  elapsed?: number | null;
  notes?: string;
  cue?: Cue;
  counts?: Counts;
  remotes?: number;
}

export interface Options {
  locked: boolean;
  max_seats: number;
  typed_names: boolean;
  student_ids: boolean;
  no_phones: boolean;
  brisk: boolean;
}

export interface Place {
  title: string;
  step: number;
  steps: number;
  kind: "end" | "game" | "lobby" | "question" | "show" | "slide";
}

export interface You {
  seat: number;
  name: string;
  vote: "LEFT" | "RIGHT" | null;
  seq: number;
  votes: string;
  student_id: string;
}

export interface Marking {
  right: number | null;
  hands: Array<number>;
}

export interface Settings {
  learner: string;
  beta: string | number;
  rounds: number;
  experts: number;
  extra_experts: Array<ExpertSpec | string>;
  hidden: boolean;
  seconds: number;
  pause: number;
  act: string | null;
  clicker_rounds: number;
  voted_rounds: number | null;
  show: Array<"bound" | "charts" | "experts" | "weights">;
}

export interface ExpertSpec {
  name?: string | null;
  cycle?: string | null;
  table?: Record<string, string> | null;
}

export interface GameEntry {
  number: number;
  replay_id: string;
  act: string | null;
  learner: string;
  played: number;
  mistakes: number;
  kind: string;
  shared_rounds: boolean;
  step: number | null;
  standing: Standing | null;
}

export interface Standing {
  title: string;
  beta: string;
  experts: number;
  best: number;
  expert: string;
  expert_mistakes: number;
}

export interface StepCard {
  kind: "end" | "game" | "lobby" | "question" | "show" | "slide";
  title: string;
  act: string | null;
}

export interface Report {
  type: "report";
  game: number;
  pooled?: Accuracy;
  histogram?: Array<number>;
  majority?: Accuracy;
  you?: SeatResult | null;
}

export interface Accuracy {
  right: number;
  total: number;
  accuracy: number;
  low: number;
  high: number;
}

export interface SeatResult {
  guessed: number;
  votes: number;
  expert: ExpertCard;
  expert_right: number;
}

export interface Tapped {
  type: "tapped";
  game: number;
  round: number;
  choice: "LEFT" | "RIGHT";
  prediction: "LEFT" | "RIGHT";
  mistakes: number;
  salt: string;
  commitment: string | null;
  preimage?: string | null;
}

export interface YourDuel {
  type: "your_duel";
  game: number;
  ticket: string;
  taps: string;
  predictions: string;
  commitment: string | null;
  reading: Reading | null;
}

export interface Reading {
  expert: ExpertCard;
  expert_right: number;
  switches: number;
  longest_run: number;
}

export interface Standings {
  type: "standings";
  game: number;
  score: ClassScore;
  cue?: Cue;
}

export interface ClassScore {
  students: number;
  pooled: Accuracy;
  finished: Array<number>;
  unfinished: Array<number>;
  switching: Accuracy;
  best: number;
  violations: number;
  readers: Array<number> | null;
  attack: Attack | null;
}

export interface Attack {
  taps: string;
  loss: number;
  best: number;
}

export interface YourColumn {
  type: "your_column";
  game: number;
  column: number | null;
  tips: string;
  proof?: ColumnProof;
  suspect?: boolean;
  insider?: boolean;
  owned_up?: boolean;
}

export interface ColumnProof {
  votes: string;
  path: Array<string>;
  link: string;
  notes: Record<string, string | number>;
}

export interface Suspects {
  type: "suspects";
  game: number;
  suspects: Array<number>;
  sought: number;
  insiders?: Array<number>;
  share?: number;
  owners?: Array<Owner>;
}

export interface Owner {
  column: number;
  name: string;
}

export interface TipstersEnding {
  type: "tipsters_ending";
  roles: Array<"bloc" | "coin" | "fader" | "fair" | "good" | "star"> | null;
  histogram?: Array<number>;
  left_out?: number;
}

export interface JoinCommand {
  type: "join";
  token?: string | null;
  nonce?: string | null;
  simulated?: boolean;
  continuing?: boolean;
}

export interface HostCommand {
  type: "host";
  token: string;
  remote?: boolean;
}

export interface RemoteCommand {
  type: "remote";
  nonce: string;
}

export interface PingCommand {
  type: "ping";
}

export interface VoteCommand {
  type: "vote";
  round: number;
  choice: "LEFT" | "RIGHT";
  game?: number | null;
  seq?: number | null;
}

export interface AnswerCommand {
  type: "answer";
  step: number;
  choice: number;
  vote?: number | null;
  seq?: number | null;
}

export interface TapCommand {
  type: "tap";
  round: number;
  choice: "LEFT" | "RIGHT";
  game?: number | null;
}

export interface NameCommand {
  type: "name";
  name: string;
}

export interface HereCommand {
  type: "here";
}

export interface IdentifyCommand {
  type: "identify";
  id: string;
}

export interface PeekCommand {
  type: "peek";
}

export interface NextCommand {
  type: "next";
  at?: string | null;
  game?: number | null;
}

export interface BackCommand {
  type: "back";
  at?: string | null;
  game?: number | null;
}

export interface SkipCommand {
  type: "skip";
  at?: string | null;
  game?: number | null;
}

export interface GoCommand {
  type: "go";
  step: number;
  game?: number | null;
}

export interface PrepareCommand {
  type: "prepare";
  settings?: Record<string, any>;
  outside?: boolean;
  game?: number | null;
}

export interface StartCommand {
  type: "start";
  hold?: boolean;
  game?: number | null;
}

export interface OpenCommand {
  type: "open";
  round: number;
  game?: number | null;
}

export interface CloseCommand {
  type: "close";
  round: number;
  game?: number | null;
}

export interface HandsCommand {
  type: "hands";
  round: number;
  outcome: "LEFT" | "RIGHT";
  game?: number | null;
}

export interface PauseCommand {
  type: "pause";
  game?: number | null;
}

export interface ResumeCommand {
  type: "resume";
  game?: number | null;
}

export interface TimerCommand {
  type: "timer";
  seconds?: number | null;
  pause?: number | null;
  game?: number | null;
}

export interface EndCommand {
  type: "end";
  game?: number | null;
}

export interface RevealCommand {
  type: "reveal";
  game?: number | null;
}

export interface DisplayCommand {
  type: "display";
  show: Array<"bound" | "charts" | "experts" | "weights">;
  game?: number | null;
}

export interface SetOptionsCommand {
  type: "options";
  locked?: boolean | null;
  max_seats?: number | null;
  typed_names?: boolean | null;
  student_ids?: boolean | null;
  no_phones?: boolean | null;
  brisk?: boolean | null;
  game?: number | null;
}

export interface RemoveCommand {
  type: "remove";
  seat: number;
  game?: number | null;
}

export interface RemoveLatestCommand {
  type: "remove_latest";
  count: number;
  newest?: number | null;
  game?: number | null;
}

export interface RemoveCrowdCommand {
  type: "remove_crowd";
  source: string;
  first: number;
  last: number;
  game?: number | null;
}

export interface RenameCommand {
  type: "rename";
  seat: number;
  name?: string | null;
  game?: number | null;
}

export interface RehearseCommand {
  type: "rehearse";
  students: number;
  game?: number | null;
}

export interface ShowCommand {
  type: "show";
  slide?: "broken" | "controls" | "proof" | "results" | null;
  step?: number;
  replay_id?: string | null;
  game?: number | null;
}

export interface SplitCommand {
  type: "split";
  step: number;
  game?: number | null;
}

export interface RevoteCommand {
  type: "revote";
  step: number;
  game?: number | null;
}

export interface ExplainCommand {
  type: "explain";
  step: number;
  game?: number | null;
}

export interface TallyCommand {
  type: "tally";
  step: number;
  choice: number;
  hands: number;
  game?: number | null;
}

export interface ApproveCommand {
  type: "approve";
  pin: string;
  game?: number | null;
}

export interface RevokeCommand {
  type: "revoke";
  game?: number | null;
}

export interface RosterCommand {
  type: "roster";
  search?: string;
  game?: number | null;
}

export interface AdversaryCommand {
  type: "adversary";
  game?: number | null;
}

export interface OwnUpCommand {
  type: "own_up";
  game?: number | null;
}

export interface Site {
  check: SelfCheck;
  defaults: Settings;
  acts: Array<ActOffer>;
  learners: Array<LearnerOffer>;
  slides: Array<SlideCard>;
  public: boolean;
}

export interface SelfCheck {
  ok: boolean;
  multiplier: number;
  sequences: number;
  witness: Witness;
  negative_control: NegativeControl;
  failures: Array<string>;
}

export interface Witness {
  outcomes: string;
  regret: number;
  allowance: number;
}

export interface NegativeControl {
  outcomes: string;
  mistakes: number;
  best: number;
  ceiling: number;
  caught: boolean;
}

export interface ActOffer {
  id: string;
  title: string;
  instruction: string;
  settings: Settings;
}

export interface LearnerOffer {
  name: string;
  title: string;
  takes_beta: boolean;
  has_weights: boolean;
}

export interface SlideCard {
  id: "broken" | "controls" | "proof" | "results";
  title: string;
  steps: number;
  needs_game: boolean;
}

export interface Preview {
  title: string;
  notation: "beta" | "epsilon";
  steps: Array<PreviewedStep>;
  pictures: Record<string, string>;
  remarks: Array<Remark>;
}

export interface PreviewedStep {
  step: SlideStep | GameStep | ShowStep | QuestionStep | GameQuestionStep;
  title: string;
  seconds: number;
  lines: [number, number];
  example: QuestionStep | null;
}

export interface SlideStep {
  type: "slide";
  html: string;
  heading?: string;
  notes?: string;
  line?: number;
}

export interface GameStep {
  type: "game";
  settings: Settings;
  act?: Act | null;
  html?: string;
  heading?: string;
  notes?: string;
  line?: number;
}

export interface Act {
  id: string;
  title: string;
  instruction: string;
  kind: string;
  orders: string;
  slips: Array<number>;
  studies_seats: boolean;
}

export interface ShowStep {
  type: "show";
  slide: "broken" | "controls" | "proof" | "results";
  game?: string;
  learners?: Array<string>;
  stops?: number;
  heading?: string;
  notes?: string;
  line?: number;
}

export interface QuestionStep {
  type: "question";
  prompt: string;
  choices: Array<string>;
  labels?: Array<string>;
  right?: number | null;
  explanation?: string;
  heading?: string;
  notes?: string;
  line?: number;
}

export interface GameQuestionStep {
  type: "game-question";
  question: "ceiling" | "halving" | "regret" | "weight";
  game?: string;
  heading?: string;
  notes?: string;
  line?: number;
}

export interface Remark {
  line: number;
  message: string;
}

export interface QuestionResults {
  title: string;
  simulated: number;
  questions: Array<QuestionResult>;
}

export interface QuestionResult {
  step: number;
  title: string;
  prompt: string;
  choices: Array<string>;
  right: number | null;
  explanation: string;
  stage: "open" | "revealed" | "split";
  counts: Array<Array<number>>;
  changes: Array<Array<number>>;
}

export interface Recap {
  handout: Handout;
  own: OwnPart;
  replays: Array<string>;
  more_to_come: boolean;
}

export interface Handout {
  title: string;
  games: Array<HandoutGame>;
  questions: Array<HandoutQuestion>;
  slides: Array<string>;
}

export interface HandoutGame {
  number: number;
  title: string;
}

export interface HandoutQuestion {
  prompt: string;
  choices: Array<string>;
  counts: Array<Array<number>>;
  revealed: boolean;
  right: number | null;
  explanation: string;
}

export interface OwnPart {
  results: Array<Array<string>>;
  answers: Array<Array<number | null>>;
}

export interface CreditReport {
  column: string;
  matched_on: Array<string>;
  students: number;
  matched: number;
  earned: number;
  seats_without_id: number;
  activities: Array<CreditActivity>;
  unmatched: Array<UnmatchedId>;
  shared: Array<SharedId>;
  not_counted: Array<string>;
  left_off: number;
}

export interface CreditActivity {
  key: string;
  title: string;
  weight: number;
  seats: number;
  counted: boolean;
}

export interface UnmatchedId {
  seat: CreditSeat;
  near: Array<CreditStudent>;
  why: "mistyped" | "otherwise" | "several";
}

export interface CreditSeat {
  seat: number;
  name: string;
  id: string;
  percent: number;
}

export interface CreditStudent {
  line: number;
  name: string;
  ids: Array<string>;
}

export interface SharedId {
  student: CreditStudent | null;
  seats: Array<CreditSeat>;
  percent: number;
}
