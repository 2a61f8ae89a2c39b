"""Every limit that the server keeps. Each is well above real use, and what exceeds it is refused quickly."""

PHONE_MESSAGE_BYTES = 4 * 1024
MESSAGE_BYTES = 64 * 1024  # the teacher's, with room for 56 extra experts
MESSAGE_BRACKETS = 256  # objects and lists in one message, which bounds its nesting too
RATE_WINDOW_SECONDS = 5  # a new round also starts a new window
SEAT_MESSAGES = (
    200  # frames of any kind in a window, over all of a seat's connections; twice this closes the connection
)
PROMPT_SEAT_MESSAGES = 30  # in a window; later ones take turns with all other input
MESSAGES_BEFORE_WELCOME = 20
WAITING_COMMANDS = 50_000  # in one room, while the store is slow or away

REQUEST_HEAD_BYTES = 64 * 1024
REQUEST_HEADERS = 100
HELLO_SECONDS = 15  # to send a request's head, and again to say hello
REQUEST_BODY_SECONDS = 60
KEEP_ALIVE_SECONDS = 30  # between requests; longer than a round, so that a polling phone keeps its connections
SILENT_SECONDS = 90
CONNECTIONS_PER_SEAT = 8
PHONE_BACKLOG_BYTES = 256 * 1024  # unread output, past which a connection is dropped
TEACHER_BACKLOG_BYTES = 16 * 1024 * 1024
HELD_INPUT_BYTES = 128 * 1024 * 1024  # connections with no seat or key, and all input that is not yet dealt with
UNREAD_ANSWER_BYTES = 32 * 1024 * 1024  # over all callers with no key; those who were given the same share one copy
UNREAD_ANSWER_SECONDS = 60

SEATS = 20_000
DUEL_TAPS = 1_500_000  # in one duel, which then ends, so that its transcript stays small enough to verify
REHEARSAL_STUDENTS = 5_000
NAME_CHARACTERS = 32
STUDENT_ID_CHARACTERS = 128
ROOMS_IN_USE = 2_000  # in one process
IDLE_ROOM_SECONDS = 60
NEW_CODES_AT_ONCE = 300  # tried from one address
NEW_CODES_PER_SECOND = 5  # after that

TEACHERS = 10_000
SIGN_INS = 100  # of one teacher; the longest unused makes way
SIGN_IN_CODE_SECONDS = 600
SIGN_IN_SECONDS = 12 * 3600  # unused, as by a page in a laptop that is asleep
REMEMBERED_SECONDS = 90 * 24 * 3600  # unused
SILENT_PAGE_SECONDS = 30  # after which its browser counts as closed. One that quits does not always say so
HIDDEN_PAGE_SECONDS = 90  # the same for a hidden tab, whose timers may run only once a minute

WAITING_JOBS = 4_000  # at each priority
JOBS_PER_CALLER = 500  # waiting, of one kind; a whole class may share an address and ask at once
ABANDONED_JOB_SECONDS = 0.5  # a public job may run this long after its caller has gone
WORST_CASE_SECONDS = 2  # of processor time; past this or the memory, the answer is a pair of bounds
WORST_CASE_BYTES = 16 * 1024 * 1024
CACHED_ANSWER_BYTES = 32 * 1024 * 1024  # for the next student who asks the same

UPLOAD_BYTES = 4 * 1024 * 1024  # a transcript or a sequence
LESSON_FILE_BYTES = 16 * 1024 * 1024  # nearly all of it for pictures
LESSON_PICTURES = 500
LESSON_LINES = 20_000
LESSON_STEPS = 500
LESSON_CHARACTERS = 250_000  # of text and notes, without pictures
STEP_CHARACTERS = 20_000
MARKDOWN_DEPTH = 16  # of HTML elements; from 20, the parser would drop text
FORMULA_CHARACTERS = 4_000
FORMULA_DEPTH = 60  # of MathML elements
TYPESET_STEP_BYTES = 64 * 1024  # as HTML and MathML, which every phone is sent
TYPESET_LESSON_BYTES = 1024 * 1024  # which each of a room's games stores again
QR_CHARACTERS = 300
GRADEBOOK_BYTES = 16 * 1024 * 1024
GRADEBOOK_LINES = 100_000
GRADEBOOK_COLUMNS = 5_000
GRADEBOOK_CELLS = 16_000_000  # counting those that short rows leave out
CREDIT_REPORT_ENTRIES = 500  # in each list; the rest are only counted
TITLE_CHARACTERS = 80  # of a room, an import or a teacher's name; a file's longer name is cut
WORKBOOK_VOTES = 5_000_000  # seats times rounds, over all of a room's games
WORKBOOK_VOTES_IN_MEMORY = 1_000_000  # a larger one is made in temporary files
