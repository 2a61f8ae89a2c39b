"""The steps that Redis must take atomically. They only store: no rule of the game is here.

Redis requires that a script is given every key that it touches.

For a log, KEYS[1] is a room's head, "position:batch id", and KEYS[2] the numbers of its segments in order. Each further
key is a segment's stream, whose entries have the ids "segment-position".

For a table, KEYS[1] is a hash of its entries, KEYS[2] a hash of each entry's group, and KEYS[3] a sorted set of
"group NUL key", in which a group's entries lie together.
"""

from hashlib import sha1


class Script:
    def __init__(self, source: str) -> None:
        self.source = source.encode()
        self.digest = sha1(self.source, usedforsecurity=False).hexdigest().encode()


# Redis refuses a script for lack of memory or disk only at its first write, and logs its writes as one transaction.
# A first write that frees memory is never refused for lack of it. A wake-up is only a hint, so it may fail.
APPEND = Script("""
local expected, position, id, segment, data, to_delete, channel, listening, sender = unpack(ARGV)
if (redis.call('GET', KEYS[1]) or '0:') ~= expected then return 0 end
if to_delete == '1' then redis.call('DEL', KEYS[1]) end
redis.call('XADD', KEYS[3], segment .. '-' .. position, id, data)
redis.call('ZADD', KEYS[2], segment, segment)
redis.call('SET', KEYS[1], position .. ':' .. id)
if (redis.pcall('PUBSUB', 'NUMSUB', channel)[2] or 0) > tonumber(listening) then
    redis.pcall('PUBLISH', channel, sender)
end
return 1
""")

# Nil if the reader is up to date. The last segment's number, if the reader named another. Otherwise a page of its
# entries from the reader's position on.
LAST_SEGMENT = Script("""
local head, position, segment, page = unpack(ARGV)
if redis.call('GET', KEYS[1]) == head then return false end
local last = redis.call('ZREVRANGE', KEYS[2], 0, 0)[1]
if last and last ~= segment then return tonumber(last) end
return redis.call('XRANGE', KEYS[3], segment .. '-' .. position, '+', 'COUNT', page)
""")

# A deletion's last key and argument are a mark, which stays until the append-only file has been rewritten.
_MARK = "redis.call('SET', KEYS[#KEYS], ARGV[#ARGV])"

UNMARK = Script("""
if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end
""")

DELETE_SEGMENT = Script(f"""
if redis.call('ZREVRANGE', KEYS[2], 0, 0)[1] == ARGV[1] then return end
redis.call('DEL', KEYS[3])
redis.call('ZREM', KEYS[2], ARGV[1])
{_MARK}
""")

# 0, with nothing deleted, if the log's segments are no longer those that were named.
DELETE_LOG = Script(f"""
local segments, channel, sender = unpack(ARGV)
if table.concat(redis.call('ZRANGE', KEYS[2], 0, -1), ' ') ~= segments then return 0 end
for _, key in ipairs(KEYS) do redis.call('DEL', key) end
{_MARK}
redis.pcall('PUBLISH', channel, sender)
return 1
""")

_GROUPING = r"""
local function leave_group(key)
    local group = redis.call('HGET', KEYS[2], key)
    if group then redis.call('ZREM', KEYS[3], group .. '\0' .. key) end
end
local function join_group(key, group)
    redis.call('HSET', KEYS[2], key, group)
    redis.call('ZADD', KEYS[3], 0, group .. '\0' .. key)
end
"""

# KEYS[4], if given, must exist. To get past a lack of memory, it starts with a deletion as APPEND does.
PUT = Script(f"""{_GROUPING}
local key, value, only, group, even_if_full = unpack(ARGV)
if KEYS[4] and redis.call('EXISTS', KEYS[4]) == 0 then return 0 end
if only == (redis.call('HEXISTS', KEYS[1], key) == 1 and 'new' or 'existing') then return 0 end
if even_if_full == '1' then redis.call('HDEL', KEYS[1], key) end
redis.call('HSET', KEYS[1], key, value)
leave_group(key)
join_group(key, group)
return 1
""")

REMOVE = Script(f"""{_GROUPING}
leave_group(ARGV[1])
redis.call('HDEL', KEYS[1], ARGV[1])
redis.call('HDEL', KEYS[2], ARGV[1])
{_MARK}
""")

# Keys and values in turn, as HGETALL gives them.
IN_GROUPS = Script(r"""
local found = {}
for _, group in ipairs(ARGV) do
    for _, member in ipairs(redis.call('ZRANGEBYLEX', KEYS[3], '[' .. group .. '\0', '(' .. group .. '\1')) do
        local key = member:sub(#group + 2)
        local value = redis.call('HGET', KEYS[1], key)
        if value then table.insert(found, key) table.insert(found, value) end
    end
end
return found
""")

# An entry of format 1 has no group. It joins the one named by its JSON member ARGV[1], or else the group "".
GROUP_FORMAT_1 = Script(f"""{_GROUPING}
for _, key in ipairs(redis.call('HKEYS', KEYS[1])) do
    if redis.call('HEXISTS', KEYS[2], key) == 0 then
        local group = ARGV[1] ~= '' and cjson.decode(redis.call('HGET', KEYS[1], key))[ARGV[1]]
        join_group(key, type(group) == 'string' and group or '')
    end
end
""")

# KEYS[1] holds the store's format. This returns the format that it found.
RAISE_FORMAT = Script("""
local found = tonumber(redis.call('GET', KEYS[1]) or 0)
if found < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end
return found
""")

# The commands that this user may not run on the key KEYS[1] or the channel ARGV[1]. Before Redis 7, it cannot be asked.
FORBIDDEN = Script("""
local key, channel, forbidden = KEYS[1], ARGV[1], {}
for _, command in ipairs(redis.acl_check_cmd and {
    {'GET', key}, {'SET', key, 0}, {'DEL', key}, {'EXISTS', key}, {'XADD', key, '*', 0, 0}, {'XRANGE', key, 0, 0},
    {'ZADD', key, 0, 0}, {'ZREM', key, 0}, {'ZRANGE', key, 0, 0}, {'ZREVRANGE', key, 0, 0}, {'ZRANGEBYLEX', key, 0, 0},
    {'HSET', key, 0, 0}, {'HDEL', key, 0}, {'HGET', key, 0}, {'HGETALL', key}, {'HEXISTS', key, 0}, {'HKEYS', key},
    {'PUBLISH', channel, 0}, {'SUBSCRIBE', channel}, {'UNSUBSCRIBE', channel}, {'PUBSUB', 'NUMSUB', channel}, {'PING'},
} or {}) do
    if not redis.acl_check_cmd(unpack(command)) then table.insert(forbidden, command[1]) end
end
return forbidden
""")
