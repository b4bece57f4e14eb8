# Simplified Chinese. Model-made: docs/languages.md says how to correct it.

language-name = 简体中文 (Chinese)
language-locales = zh

## Refusals

refusal-already_playing = 你正在对局中，请先下完。
refusal-already_rated = 此账号已有等级分，不能再更改是否为机器人。请换一个密钥。
refusal-archive_busy = 暂时无法读取历史记录，请重试。
refusal-bad_code = 代码有误、已用过或已过期。
refusal-bad_start = 从指定局面开始的对局不计分，并且只能用自由开局。
refusal-bad_line = 条件着法要在开局结束后、轮到对手时设置。请成对给出，如：if h9 i10
refusal-friends_only = 该玩家只接受好友的私信和挑战。
refusal-inbox_full = 该玩家的未读私信太多了。
refusal-no_holiday_left = 你今年剩余的假期没有这么多天。
refusal-not_accepting = 该玩家不接收你的私信。
refusal-not_over_days = 这只适用于多日对局。
refusal-not_your_game = 你在该房间没有进行中的对局：对局尚未开始，或已经结束，请查看收件箱。
refusal-own_position = 这是你正在进行的对局中的局面，引擎不提供帮助。
refusal-stranger_limit = 对方没有关注你，你暂时不能再发送了。
refusal-too_many_followed = 你已关注 200 人，达到上限。
refusal-too_many_lines = 每局最多保存 20 条条件着法。
refusal-too_many_open_games = 多日对局最多 50 局；机器人可同时下 1 至 16 局实时对局。
refusal-bad_name = 名字不能含空格，宽度最多 { $limit } 个字母。
refusal-bots_only = 只有已声明为机器人的账号才能通过 api 下计分对局。
refusal-cannot_abort = 对局已经开始，不能再取消。
refusal-cannot_be_rated = 计分对局须由两人在 15x15 棋盘上进行，有计时，并用可交换的开局，如 Swap2。
refusal-cannot_claim = 对手还有时间，现在不能判胜。
refusal-cannot_give_time = 开始计时后才能给对手（真人）加时，每局最多 20 次。
refusal-computer_plays_on = 电脑想继续下。
refusal-early_pass = 开局结束前不能停一手。
refusal-empty_text = 没有可发送的内容。
refusal-engine_busy = 引擎队列已满，请一分钟后再试。
refusal-no_engine = 引擎没有运行，请稍后再试。
refusal-engine_quota = 你的引擎额度暂时用完了，请一分钟后再试。
refusal-live_position = 引擎不分析正出现在计分对局中的局面。
refusal-no_engine_in_game = 与人对局时，引擎不提供帮助。
refusal-forbidden = { $point } 是黑方禁手：{ $foul }。
refusal-game_in_progress = 对局还在进行。
refusal-game_over = 对局已结束。
refusal-has_own_rating = 此密钥已有等级分，关联后会丢失。请反过来关联。
refusal-key_in_use = 这是你当前连接所用的密钥。
refusal-name_taken = 这个名字已被占用或保留，或与这样的名字过于相像。
refusal-needs_clock = 快速匹配和比赛都需要计时。
refusal-needs_key = 这需要 SSH 密钥：游客没有账号和等级分。
refusal-no_game = 对局还没开始。
refusal-no_opponent = 对手已经离开。
refusal-no_puzzle = 没有正在做的题。
refusal-no_such_game = 没有这个编号的已结束对局。
refusal-no_such_key = 这不是你的密钥。
refusal-no_such_player = 没有叫这个名字的玩家。
refusal-no_such_lesson = 没有这个编号的课。
refusal-no_such_puzzle = 没有这道题。请给出编号，或 finish、fork、fours、threats、defence、trap 之一。
refusal-nothing_to_practise = 没有可练习的内容。失误和错过的胜机来自你复盘过的对局，其中没有找到。
refusal-no_such_room = 没有这个房间。
refusal-no_takebacks = 计分对局不能悔棋。
refusal-not_among_offers = { $point } 不在打点之中。
refusal-not_host = 只有房主可以这样做。
refusal-not_in_room = 你不在房间里。
refusal-not_offered = 本服务器不提供此功能。
refusal-not_seated = 你在观战，不是对局者。
refusal-not_your_turn = 还没轮到你。
refusal-nothing_to_answer = 没有需要答复的请求。
refusal-nothing_to_take_back = 你没有可以悔的棋。
refusal-occupied = { $point } 已经有棋子了。
refusal-off_board = { $point } 不在棋盘上。
refusal-offer_pending = 还有一个请求等待答复。
refusal-offer_too_soon = 你刚提过这个请求，请稍后再提。
refusal-outside_zone = { $point } 不在开局允许的阴影区域内。
    .typed = { $point } 不在开局允许的区域内。
refusal-paused = 对局已暂停，请稍候。
refusal-interrupted = 服务器与大厅的连接中断，请确认刚才的操作是否生效。
disconnected-interrupted = { refusal-interrupted }
refusal-player_busy = 对方正忙，请稍后再试。
refusal-private_room = 这个座位留给了别人，你可以观战。
refusal-room_full = 两个座位都有人了，你可以观战。
refusal-self_challenge = 不能向自己挑战。
refusal-stale_revision = 局面已变，请再看一下。
refusal-still_seated = 请先结束或退出你的对局和比赛。
refusal-bad_length = 擂台赛须为实时对局，时长 1 至 720 分钟；轮次间隔为 1 分钟至 60 天。
refusal-bad_result = 该轮的这一台没有对局。
refusal-bad_rounds = 瑞士制为 1 至 50 轮，其他赛制不能指定轮数。
refusal-bad_moves = 这不是棋步列表。例如：h8 i9 g7
refusal-comment_too_long = 一个局面的注释和标记最多 12,000 字节，已超出。
refusal-has_moves = 只能在没有棋步的章节里摆子。请新建章节。
refusal-last_chapter = 不能删除最后一个章节。
refusal-no_longer_there = 刚刚有人删除了它。
refusal-no_move_here = 这里是起始局面，请先走到某一手。
refusal-no_such_study = 没有这个研究，或者它是私密的。
refusal-not_holding_board = 只有所有者或获得棋盘的人才能修改。
refusal-not_owner = 只有研究的所有者才能这样做。
refusal-nothing_to_hide = 此局面之后没有棋步。请先摆出答案，再退回起点。
refusal-nothing_to_undo = 没有你能撤销的修改。
refusal-solution_hidden = 所有者隐藏了这里一道题的答案。
refusal-too_many_studies_open = 你的地址已打开了多个大型研究，请先离开其中一个。
refusal-solve_alone = 解出这道题之前不能使用引擎。
refusal-study_quota = 每个账号最多 50 个研究，共 32 MiB。请先删除一个。
refusal-study_too_large = 太大了：一个研究最多 500 章、8 MiB（约 50 万手），共享棋盘最多 256 KiB。
refusal-study_writes_spent = 你的地址今天写入研究的数据已达上限，请稍后再试。
refusal-too_large_to_copy = 超过了 64 KiB。请保存为文件后再导入。
notice-study_closed = 研究已关闭。
system-has-board = { $name } 获得了棋盘。
system-gave-board = { $name } 交回了棋盘。
system-solved = { $name } 解出了这道题。
refusal-bad_start_time = 开赛时间不能早于现在，也不能晚于 60 天后。
refusal-bad_swap = 这样会造成重复对阵或重复轮空，或其中一人未被编排。
refusal-entries_closed = 本比赛已截止报名。
refusal-no_bye = 瑞士制每人只能请假一次（含中途加入），且不能在最后一轮。
refusal-no_draft = 只能修改瑞士制的预排对阵，请先预排下一轮。
refusal-no_such_tournament = 没有这个比赛。
refusal-not_eligible = 你不能参加本比赛：它仅限真人或机器人、设有参赛名单，或你已被移出。
refusal-not_entered = 该玩家不在本比赛中。
refusal-not_organiser = 只有主办者可以这样做。
refusal-round_in_progress = 本轮还在进行中。
refusal-too_few_players = 人数不足：开赛至少需要 3 人，每轮还须有未交过手的对手。
refusal-too_many_decisions = 本比赛的修改次数已达上限。
refusal-too_many_rounds = 轮数多于对手人数，需要更多玩家或更少轮数。
refusal-too_many_tournaments = 比赛太多了：你最多同时主办 5 个、参加 20 个。
refusal-tournament_full = 一个比赛最多 256 人。
refusal-tournament_game = 比赛对局中不能这样做。
refusal-tournament_over = 比赛已经结束。
refusal-tournament_paused = 比赛已暂停，请先恢复。
refusal-symmetric_offers = { $other } 与 { $one } 棋形相同：打点不能对称。
refusal-too_fast = 太快了，请稍等。
refusal-too_long = 太长了：最多 { $limit } 个字符。
refusal-too_many_keys = 密钥数量已达上限，请先删除一个。
refusal-too_many_games = 你的地址发起的对局暂时已达上限，请稍后再试。
refusal-too_many_rooms = 房间数已满，请加入现有的房间。
refusal-wrong_phase = 现在不能这样选择。
refusal-wrong_count = 打点数量须为 { $range }。

## Notices and system messages

notice-room_closed = 房间已关闭。
notice-seat_lost = 你不在时来了对手，房间已归对方。
notice-tournament_bye = 本轮比赛你轮空。
notice-tournament_cancelled = 你的比赛在开赛前取消了。
notice-tournament_no_show = 你错过了比赛对局。重新加入即可继续参赛。
notice-tournament_over = 你的比赛已经结束，赛场里有最终排名。
notice-tournament_removed = 主办者已将你移出比赛。
notice-tournament_waiting = 你的比赛新一轮已开始，正短暂等待仍在其他对局中的选手。
system-joined = { $name } 入座了。
system-left = { $name } 离开了。
system-dropped = { $name } 掉线了。
system-returned = { $name } 回来了。
system-host = { $name } 成为房主。
system-won = { $one } 胜 { $other }（{ $reason }）。
system-drew = { $one } 与 { $other } 和棋（{ $reason }）。
system-declined = { $name } 拒绝了{ $kind ->
    [draw] 和棋
    [takeback] 悔棋
   *[rematch] 再来一局
}。
system-took-back = { $name } { $count ->
    [0] 撤回了一个选择
   *[other] 悔了 { $count } 步棋
}。
system-gave-time = { $name } 给对手加了 15 秒。
notice-also_connected = 你有两个连接：一个密钥就是一位玩家。
system-renamed = { $old } 改名为 { $new }。
system-restarted = 服务器已重启，对局保持原样。
system-not-counted = 等级分不变：战胜同一对手每天只计三局。
system-not-recorded = 一手未下，这盘棋不保存，也不计分。
system-weak-move = 这个局面正出现在一盘计分对局中，电脑这一手按 1 级来下。
offer-changed = 你输入时对方的提议已改变，因此没有作答。
notice-key_linked = 已有一个密钥关联到此账号。
notice-key_failed = 无法使用你的 SSH 密钥，你现在是游客。请改用 Ed25519 密钥。
key-failed-advice = 无法使用你的 SSH 密钥。本服务器接受 Ed25519、ECDSA 和不超过 8192 位的 RSA；可用 ssh-keygen -t ed25519 生成。
disconnected-key_removed = 此密钥已从账号中删除。
paused = 对局暂停，计时停止：服务器暂时无法{ $why ->
    [link] 连接大厅
   *[storage] 保存
}。
unpaused = 对局继续。
paused-at-login = 服务器暂时无法{ $why ->
    [link] 连接大厅
   *[storage] 保存
}，恢复后会立即让你进入。
notice-challenge_declined = 你的挑战被拒绝了。
notice-challenge_lapsed = 你的挑战没有得到回应。
notice-following = 已关注。对方也关注你之后，你们就是好友。
notice-not_following = 已取消关注。
notice-message_sent = 私信已送到对方的收件箱。
notice-closed_to_watchers = 房主已关闭观战。
reason-five = { $length ->
    [3] 三
    [4] 四
    [6] 六
   *[5] 五
}子连珠
reason-foul = 黑方禁手
reason-passes = 双方均停一手
reason-agreement = 双方同意
reason-timeout = 对方超时
reason-full_board = 棋盘已满
reason-resignation = 对方认输
reason-abandoned = 对方弃局

## Names of things

title = 五子棋
title-your-turn = 轮到你了 - 五子棋
alert-challenge = 有人向你挑战。
alert-opponent = 对手来了。
alert-game_started = 对局开始了。
alert-turn = 轮到你了。
alert-time = 你的时间不多了。
tab-board = 棋盘
tab-chat = 聊天
tab-info = 详情
computer-short = 电脑
color-black = 黑方
color-white = 白方
color-random = 随机
computer-name = 电脑（{ $level } 级）
room-of = { $host } 的房间
practice-of = { $host } 的练习
bot-name = { $name } [机器人]
guest-name = { $name }（游客）
guest-seated = { $name } · 恢复码 { $code }
guest-advice-short = 用 SSH 密钥可保留名字和等级分。
guest-advice = 想保留名字并获得等级分，请用 SSH 密钥连接（运行 ssh-keygen）。
local-not-kept = 本次运行的内容不会保存：数据目录被占用或不可写。
resume-line = 如果掉线：ssh -t { $destination } resume { $code }
    .typed = 如果掉线，请运行 ssh { $destination } plain，再输入 resume { $code }
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 连珠
opening-free = 自由开局
opening-pro = Pro
opening-swap2 = Swap2
opening-taraguchi10 = 塔拉山口-10
opening-soosyrv8 = 索索夫-8
opening-yamaguchi = 山口规则
opening-rif = 五手两打
rated = 计分
strict = 严格
foul-overline = 长连
foul-double-four = 四四
foul-double-three = 三三
clock-none = 不计时
clock-per-move = 每步 { $seconds } 秒
clock-days = 每手 { $days } 天
pool-days = { $rule }（多日）
span-minutes = { $minutes }分
span-hours = { $hours }时{ $minutes }分
span-days = { $days }天{ $hours ->
    [0] {""}
   *[other] { $hours }时
}
time-left = 剩余 { $span }。
preset-casual = 休闲
preset-tournament = 比赛
preset-renju = 连珠
preset-blitz = 快棋
preset-per_move = 每步 30 秒
preset-days = 多日对局
preset-custom = 自定义
activity-lobby = 在大厅
activity-waiting = 等待中
activity-playing = 对局中
activity-practising = 对电脑
activity-watching = 观战中
activity-at_table = 已入座

## Lobby

lobby-rooms = 房间
lobby-games = 对局
lobby-online = 在线（{ $count }）
lobby-more = 还有 { $count } 个
home-play = 下棋
home-learn = 学棋
home-watch = 观战
home-bots = 机器人
home-bot-free = 可以挑战
home-computer = 和电脑下
home-computer-detail = 难度自选
home-quick_match = 快速匹配
home-quick_match-detail = 与下一位来客对局
home-friend = 邀请朋友
home-friend-detail = 私密房间
home-new_room = 创建房间
home-new_room-detail = 规则由你定
home-tournaments = 比赛
home-tournaments-detail = 参加或主办
home-same_keyboard = 双人对弈
home-same_keyboard-detail = 轮流用这个键盘
home-lesson = 课程
home-lesson-detail = { $done ->
    [0] 从这里开始
   *[other] 已学 { $done } / { $count }
}
home-puzzles = 习题与研究
home-puzzles-detail = 按你的水平出题
home-best_game = 最佳对局
home-best_game-detail = 实时观看
home-exhibition = 直播：电脑对电脑
home-level = { $level } 级
lobby-no-rooms = 还没有房间。按 n 创建一个，或按 m 与下一位来客匹配。
    .typed = 还没有房间。输入 new 创建，match 等待匹配，或 computer 和电脑下。
lobby-versus = { $one } 对 { $other }
lobby-host-waits = { $host } 正在等待
lobby-open = 有空位
lobby-private = 私密
lobby-yours = 你的座位
lobby-starting = 即将开始
lobby-playing = 对局中
lobby-over = 已结束
lobby-moves = { $count } 手
lobby-watchers = { $count } 人观战
lobby-nothing-to-watch = 请先选一个房间再观战。
welcome = 欢迎！双方轮流落子，先在横、竖或斜线上连成五子者胜。按 Enter 开始。
    .typed = 双方轮流落子，先在横、竖或斜线上连成五子的一方获胜。
welcome-short = 先连成五子者胜。按 Enter 开始。

## Room

room-moves = 棋谱
room-no-moves = 还没落子。
room-watchers = 观战：{ $names }
room-watchers-more = 观战（{ $count }）：{ $names }
room-no-watchers = 没有人观战。
seat-free = 空位
seat-you-short = 你
seat-you = { $name }（你）
seat-away = { $seconds ->
    [0] 离线
   *[other] 离线 { $seconds } 秒
}
status-waiting = 等待对手。
status-waiting-host = 等待时可按 b 和电脑下。
    .typed = 等待时可输入 computer 和电脑下。
status-waiting-watcher = 按 Enter 入座。
    .typed = 输入 join 和房间代码即可入座。
status-asking-host = 正在询问 { $host } 是否准备好…{ $seconds } 秒
status-your-turn = 轮到你了（{ $color }）。
status-their-turn = 轮到 { $name }（{ $color }）。
status-thinking = 电脑正在思考…
    .typed = {""}
status-first-move = 用方向键移动后按 Enter，或直接点击交叉点。
    .typed = 输入一个坐标，例如 h8。
status-away = { $name } 掉线了，{ $seconds } 秒后可以判胜。
status-stopped = 双方都回来之前不计时。
status-no-engine = 引擎没有运行，正在等待。
status-wins = { $name } 获胜（{ $reason }）。
status-draw = 和棋（{ $reason }）。
status-aborted = 对局已取消。
status-no-show = { $name } 未应战，判负。
status-to-hall = 按 q 回到赛场，查看接下来的安排。
    .typed = 输入 leave 回到赛场，查看接下来的安排。
status-first-turn-paired = { $left } 内不落子即判负。
status-away-paired = { $name } 不在线，{ $seconds } 秒后判负。
status-rematch = 按 r 再来一局，按 q 离开。
    .typed = 输入 rematch 再来一局，或 leave 离开。
status-offer = { $kind ->
    [draw] { $name } 提议和棋。
    [takeback] { $name } 请求{ $count ->
        [0] 撤回一个选择
       *[other] 悔 { $count } 步棋
    }。
   *[rematch] { $name } 想再来一局。
}
status-offer-sent = { $kind ->
    [draw] 你已提议和棋。
    [takeback] 你已请求{ $count ->
        [0] 撤回一个选择
       *[other] 悔 { $count } 步棋
    }。
   *[rematch] 你已邀请再来一局。
}
status-answer = 输入 y 或 n，再按 Enter。
    .typed = 输入 accept 同意，或 decline 拒绝。
status-answer-rematch = 按 r 同意。
    .typed = 输入 accept 同意，或 decline 拒绝。
status-first-turn = { $seconds } 秒内不落子，对局将取消。
status-claim = 对手已停止下棋。输入 :claim 判胜，或继续等待。
status-claim-against = 你太久没有操作，对手可以判胜。
status-passed = { $color }停了一手，再停一手即为和棋。
status-foul = 黑方禁手：{ $foul }
status-challenging = 等待 { $name } 接受挑战…{ $seconds } 秒
status-private = 这是私密房间。把 ssh 命令发给朋友：多数终端已自动复制，也可按住 Shift 选中。
    .typed = 这是私密房间。把下面的 ssh 命令发给朋友。
status-reviewing = 回看：第 { $shown } 手，共 { $count } 手。
status-reviewing-keys = 按 , 和 . 前后翻，Enter 返回。
invitation = ssh -t { $destination } join { $code }
challenge-banner = { $name } 向你挑战：:accept 或 :decline（{ $settings }）
    .typed = { $name } 向你挑战：{ $settings }。输入 accept 或 decline。
status-opponent-left = 对手已离开。可以等下一位，或按 q 离开。
    .typed = 对手已离开。可以等下一位，或输入 leave。
tap-again = 再点一次 { $point } 落子。
typed-point = 按 Enter 下在 { $point }，Esc 取消。
typed-start = 输入坐标，如 h8；继续打字则是聊天。
typed-local = 输入坐标，如 h8。Esc 清除。
not-a-point-local = 这不是坐标（如 h8）。
not-a-point = 这不是坐标（如 h8）。聊天请按 Tab。
keyboard-layout = 坐标和快捷键需要用拉丁字母键盘布局。
paste-ignored = 已忽略粘贴的文字。聊天请先按 Tab。
    .typed = 一次收到了多行，已忽略。

## Openings

opening-place = { $you ->
    [yes] 轮到你：
   *[no] 轮到 { $name }：
}{ $zone }下第 { $number } 手（{ $color }）。
zone-anywhere = 在任意位置
zone-center = 在天元
zone-inside = 在阴影的 { $side }x{ $side } 之内
    .typed = 在中央 { $side }x{ $side } 之内
zone-outside = 在中央 { $side }x{ $side } 之外
opening-swap2-opener = 先摆三子开局，再由对方选择黑白。
opening-swap2-two = 再摆两子，然后由开局方选择黑白。
opening-choose = { $you ->
    [yes] 轮到你：选择黑白。
   *[no] { $name } 正在选择黑白。
}
opening-choose-or-add = { $you ->
    [yes] 轮到你：选择黑白，或再摆两子。
   *[no] { $name } 正在选择黑白，也可能再摆两子。
}
opening-choose-or-offer = { $you ->
    [yes] 轮到你：选择第五手的下法。
   *[no] { $name } 可以下第五手、交换，或给出十个打点。
}
opening-count = { $you ->
    [yes] 轮到你：指定黑方第五手的打点数量。
   *[no] { $name } 正在指定打点数量。
}
opening-count-why = 打点越多对白方越有利，之后对方可以交换。
opening-counted = { $name } 指定了 { $count } 个打点。
opening-rif-next = 白方下第四手，然后黑方给出两个打点。
opening-soosyrv-next = 白方下第四手并指定打点数量，之后可再次交换。
opening-offer = { $you ->
    [yes] 轮到你：给出 { $count } 个打点。
   *[no] { $name } 正在给出 { $count } 个打点。
}
opening-pick = { $you ->
    [yes] 轮到你：从 { $count } 个打点中选一个作为黑方第五手，然后你下第六手。
   *[no] { $name } 正从 { $count } 个打点中选择黑方第五手。
}
opening-offering = 标出 { $due } 个互不对称的打点：已有 { $count } 个。
opening-offering-keys = Enter 标记或取消，Esc 返回。
    .typed = 输入坐标，每行一个。再次输入同一个即取消。
opening-classic = 开局：{ $name }。
opening-name = { $code } { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 游星
    [I1] 长星
    [I2] 峡月
    [I3] 恒星
    [I4] 水月
    [I5] 流星
    [I6] 云月
    [I7] 浦月
    [I8] 岚月
    [I9] 银月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}
opening-took = { $name } 选择了{ $color }。
choice-keep = 仍为{ $color }，下第 { $number } 手
choice-swap = 交换：改为{ $color }
choice-take-and-play = 交换：改为{ $color }，下第 { $number } 手
choice-stay = 仍为{ $color }
choice-add-two = 再摆两子，由对方选择
choice-offer = 仍为黑方，给出 { $count } 个打点
choice-count = { $count ->
    [1] 1 个打点：黑方直接落子
   *[other] { $count } 个打点
}
move-pass = 停着

## Chat and prompt

chat = 聊天
chat-lobby = 大厅聊天
chat-placeholder = 在这里聊天（Tab）
shortcut-waits = { $key } …… 继续打字则是聊天。
chat-older = 聊天（下面还有 { $count } 条）
chat-delayed = 聊天（棋手赛后才能看到）
prompt-unknown = 未知命令。按 ? 查看列表。
    .typed = 未知命令。输入 help 查看列表；聊天请输入 say 和内容。
prompt-new-name = 请同时输入新名字，如 :name 小鹤。
prompt-needs-code = 请同时输入代码，如 :join K7QF。
prompt-needs-name = 请写出对方的名字，如 :challenge 小鹤。
prompt-lobby-only = 这只能在大厅里使用。
prompt-title = 命令

## Footer

key-settings = 设置
key-step-back = 后退
key-step-on = 前进
key-numbers = 手数
key-replay = 回放
key-page = 翻页
key-rule = 规则
key-profile = 资料
key-games = 对局
key-bots = 人或机器人
key-everyone = 我的或全部
key-more = 更多
key-commands = 命令
key-accept = 同意
key-decline = 拒绝
key-history = 回看
key-challenge = 挑战
key-mark = 标记
key-pick = 选择
key-play = 开始
key-sit = 入座
key-return = 返回
key-watch = 观战
key-new = 建房
key-computer = 电脑
key-match = 匹配
key-chat = 聊天
key-help = 帮助
key-quit = 退出
key-move = 移动
key-place = 落子
key-menu = 菜单
key-leave = 离开
key-rematch = 再来
key-send = 发送
key-back = 返回
key-run = 执行
key-complete = 补全
key-cancel = 取消
key-choose = 确定
key-change = 更改
key-start = 开始
key-scroll = 滚动
key-close = 关闭

## Dialogs

form-new = 创建房间
form-computer = 和电脑下
form-position = 从这里续下
form-quick = 快速匹配
form-replaces = 这会结束你和电脑未下完的对局。
form-challenge = 挑战 { $name }
form-send = 挑战
form-create = 创建
form-play = 开始
form-find = 寻找对局
field-name = 名称
field-color = 你执
field-level = 难度
field-preset = 类型
field-private = 谁能加入
field-rated = 计分
value-rated = 是
value-unrated = 否
field-details = 详细设置
field-rule = 规则
field-opening = 开局
field-clock = 计时
field-width = 宽度
field-height = 高度
field-length = 连子数
field-fouls = 禁手
value-public = 任何人
value-private = 凭代码
value-hidden = 收起
value-shown = 展开
value-marked = 标出且不能下
value-strict = 不标出，下了判负
about-standard = 恰好五子才算，长连不算。
about-renju = 黑方不能下三三、四四或长连。
about-freestyle = 连成 { $length } 子或更多即胜。
about-free = 从第一手起可下在任意位置。
about-pro = 黑方首手下天元，第三手须在中央 5x5 之外。
about-swap2 = 一方摆三子，另一方选择黑白。
about-taraguchi10 = 前五手每手之后都可以交换黑白。
about-soosyrv8 = 摆三子后可交换；第四手后指定打点数量，可再次交换。
about-yamaguchi = 开局方摆三子并指定打点数量，对方可交换。
about-rif = 摆三子后可交换，黑方第五手给出两个打点。
value-black = 黑方（先行）
value-level = { $level ->
    [1] 1，初次
    [2] 2，入门
    [3] 3，休闲
    [4] 4，爱好者
    [5] 5，棋社水平
    [6] 6，强手
    [7] 7，高手
    [8] 8，大师
    [9] 9，冠军
   *[other] { $level }，全力
}
missed-title = 你不在的时候
missed-replay = 回放这局
menu-title = 对局
menu-back = 回到棋盘
menu-resign = 认输
menu-abort = 取消对局
menu-claim = 判胜
menu-draw = 提议和棋
menu-takeback = 悔棋
menu-give-time = 给对手加 15 秒
menu-pass = 停一手
menu-accept = 同意请求
menu-decline = 拒绝请求
menu-numbers = 显示或隐藏手数
menu-open = 允许任何人观战
menu-close = 关闭观战
menu-rematch = 再来一局
menu-computer = 先和电脑下
menu-invite = 复制邀请命令
menu-put-aside = 暂时搁置
menu-step-out = 到大厅等待
menu-leave = 离开房间
menu-help = 帮助
resign-title = 认输吗？
resign-body = { $color }将输掉这一局。
resign-yes = 是，认输
resign-no = 不，继续下
leave-title = 离开对局吗？
leave-body = 现在离开就算认输。
leave-yes = 是，认输并离开
leave-body-abort = 现在离开会取消对局，不分胜负。
leave-yes-abort = 是，离开
challenge-title = 收到挑战
challenge-body = { $name } 向你挑战：{ $settings }。
challenge-first = 你先行。
challenge-second = 对方先行。
challenge-accept = 接受
challenge-decline = 拒绝
playing-title = 你的对局
playing-none = 你没有进行中的对局。
playing-anyone = 任何人
playing-mine = 轮到你
playing-mine-offer = 轮到你，有提议
playing-by-code = 凭房间码
playing-theirs = 轮到对方
playing-offer = 有提议
playing-not-begun = 等待中
playing-no-next = 其他对局都没有轮到你。
playing-due = 有 { $count } 局轮到你：按 ]。
    .typed = 有 { $count } 局轮到你：输入 next。
playing-deadline = 截止 { $date }。
playing-all = 全部 { $count } 局：a
playing-how = 想下多日对局，挑战别人或建房时选“多日对局”。
    .typed = 想下多日对局，请用天数计时，如：challenge 名字 3d
holiday-title = 休假
holiday-end = 结束休假
holiday-on = 你的计时暂停到 { $until }。今年还剩 { $days_left } 天假期。
holiday-off = 你没有在休假。今年还剩 { $days_left } 天假期。
notes-text = 你的笔记：{ $text }
notes-line = 若 { $first }，则 { $rest }
notes-none = 这局没有笔记和条件着法。
notes-title = 你的笔记
notes-odd-line = 请以你自己的一手结束这条变化，再按 v。
try-title = 试下
try-footnote = 为双方落子。别人看不到，引擎也不参与。轮到对手时，按 v 把这条变化存为条件着法。
try-keep = 存为条件着法
status-days-open = 不论你是否在线，它都会保留 { $span }。
status-days-challenging = 等待 { $name } 接受挑战。
status-days-first = { $span }内不落子，对局作废。
status-days-leave = 你可以离开，对局会等你。
menu-withdraw = 撤回挑战
menu-try = 试下
menu-conditional = 添加条件着法
menu-clear-conditional = 清除条件着法
menu-note = 写私人笔记
key-next-game = 下一局
key-try = 试下
key-keep = 保存
key-study = 研究
key-done = 完成
key-comment = 注释
key-engine = 引擎
key-chapter = 章节
key-explore = 开局库
key-prove = 算杀
key-message = 私信
players-title = 在线玩家
players-filter = 输入名字搜索
players-none = 没有符合的其他玩家。关闭后按 b 和电脑下，或按 n 创建房间。
ready-check-title = 对手来了
ready-check-body = 准备好了吗？{ $name } 已在你的房间入座，还会等 { $seconds } 秒。
ready-check-banner = 对手来了！请输完，或按 Esc。
ready-check-yes = 好，开始对局
ready-check-no = 不，让出座位

## Account, history and rankings

main-title = 菜单
main-new = 创建房间
main-players = 在线玩家
main-games = 历史对局
main-leaderboard = 排行榜
main-profile = 我的资料
main-name = 改名
main-keys = 我的密钥和设备
keys-title = 密钥
keys-body = 以下每个密钥都会登录为 { $name }。
keys-this = 当前
keys-link = 关联另一台设备
keys-remove-title = 删除这个密钥吗？
keys-remove-body = { $key } 将不能再登录你的账号。
keys-remove-yes = 是，删除
keys-remove-no = 不，保留
link-title = 关联另一台设备
link-body = 请在十分钟内在另一台设备上输入 :link { $code }。代码只能用一次，使用者将获得你的账号。
close = 关闭
games-everyone = 最近的对局
games-mine = 我的对局
games-of = { $name } 的对局
games-none = 还没有下完的对局。关闭后按 b 和电脑下一局。
    .typed = 还没有下完的对局。输入 computer 下一局。
games-page = 第 { $page } 页
leaderboard-title = 排行榜：{ $rule }
leaderboard-bots-title = 机器人排行榜：{ $rule }
leaderboard-none = 此规则下还没有计分对局。在大厅按 m，选择计分的比赛或连珠。
    .typed = 还没有计分对局。输入 match standard swap2 rated。
leaderboard-provisional = ? 表示暂定等级分
game-count = { $count } 局
profile-joined = { $date } 加入
profile-results = 与人对局：{ $wins } 胜，{ $draws } 和，{ $losses } 负
profile-level = { $level ->
    [0] 还没赢过电脑
   *[other] 战胜过的最高电脑难度：{ $level }
}
profile-score = 你对此人的比分：{ $score }
profile-puzzles = 习题：{ $count } 题，等级分 { $rating }；冲刺最好成绩 { $rush }
profile-weak = 需要练习：{ $themes }
profile-rating = { $rule }：{ $rating }，{ $games }
profile-unrated = 还没有计分对局。比赛和连珠类型可以计分。
stats-online = 在线棋手：{ $count }
stats-today = 今日结束的对局（UTC）：{ $count }
stats-in-all = 累计对局：{ $count }
replay-title = 对局 { $id } · { $date }
replay-export = 保存棋谱：ssh { $destination } export { $code }
replay-place = 第 { $shown } 手，共 { $count } 手
replay-placed = { $name } 下在 { $point }。
replay-passed = { $name } 停了一手。
replay-adds-two = { $name } 选择再摆两子。
replay-offers = { $name } 给出了这些打点。

## Help

help-title = 帮助
help-more = 更多
help-home =
    # 大厅里
    ↑ ↓、Enter|选择一行。房间有空位就入座，否则观战
    @← →|跳到“下棋”或房间列表
    b|和电脑下
    @m、f、n|快速匹配；邀请朋友；创建公开房间
    @c|比赛：参加、观看或主办
    u、y|入门课、习题和分析棋盘；研究
    @w|观看显示的对局，即使有空位也不入座
    t|跟看最佳对局，结束后看下一局
    @p|在线玩家：挑战、屏蔽或举报
    g、i|历史对局；我的资料
    @a、]|你的多日对局；下一个轮到你的对局
    @o、e|好友；收件箱
    @l|排行榜
    s、z|设置；语言
    @Esc|包含以上各项的菜单
help-room =
    # 棋盘上
    方向键、Enter|移动光标并落子（也可用空格或点击）
    h8、Enter|输入坐标并落子
    Esc|菜单：和棋、悔棋、停一手、认输、离开
    !|对电脑时的提示
    +|给对手加 15 秒
    @u、]|多日对局中：试下；去下一局
    , . #|前后翻看棋步；显示手数
    r、v、s|对局结束后：交换黑白再来一局；复盘；共享棋盘
help-replay =
    # 回放时
    ← →、Home、End|逐手翻看；跳到开头或结尾
    v|请引擎复盘
    n、t|复盘中：下一个失误；转折点
    c|从这里和电脑或朋友续下
    m|逐个重下自己的失误
    p|演示引擎的变化
    a、y|从这里试下；把对局存为研究
    {"#"}|显示手数
help-analysis =
    # 分析棋盘上
    方向键、Enter|为任一方落子（也可输入坐标或点击）
    , .|退一手；再进一手
    !|下引擎的最佳一手
    % @ y|开局库；寻找必胜；存为研究
    v|从这里和电脑或朋友续下
    x、z|更换规则；清空棋盘
help-try =
    # 试下
    方向键、Enter|为任一方落子，也可输入坐标
    , .|前后翻看
    v|轮到对手时，把这条变化存为条件着法
help-puzzle =
    # 做题时
    方向键、Enter|落子（也可输入坐标或点击）
    !|提示：依次给出思路、棋子、落点和答案
    ← →、Enter|结束后：逐手看答案；继续
help-lesson =
    # 入门课里
    方向键、Enter|按要求落子（也可输入坐标或点击）
    Enter|答对后进入下一步
help-dialog =
    # 这个窗口里
help-general =
    # 任何地方
    @Tab|在大厅或房间里进出聊天。直接打一句话也会进入聊天
    Shift-Tab|在小屏幕上查看对局详情
    : 或 /|输入坐标或命令，并列出各个命令
    ?、q、Ctrl-C|本帮助；返回或退出；断开连接
    # 玩法
    黑方先行，双方轮流在任意空点落子。先在横、竖或斜线上连成五子者胜。棋盘下满为和棋。
    # 规则
    无禁手|连成五子或更多即胜。
    标准|恰好五子才算，六子及以上不算。
    连珠|黑方须恰好五子，且不能下三三、四四或长连（六子及以上）。禁手点标为 ×。严格房间不标出，下了禁手判负。
    Pro|第一手下天元，第三手须在中央 5x5 之外。
    Swap2|一方摆三子。另一方选择黑白，或再摆两子后让对方选择。
    塔拉山口-10|第一至五手依次下在逐渐扩大的中央方框内，每手之后对方都可交换。第五手黑方也可改为给出十个打点，由白方保留一个。
    索索夫-8|开局方在中央摆三子，对方可交换。白方下第四手并指定至多八个打点，对方可再次交换。黑方给出打点，由白方保留一个。
    山口规则|同上，但打点数量由开局方摆三子时指定，只有一次交换。
    五手两打|同上，只有一次交换，打点固定为两个。
    计时|10+5 表示每方十分钟，每步加五秒。超时判负。
    # 命令

## Verbs. The help lists them from the table in client/verbs.rs.

verb-join = 凭代码入座
verb-computer = 和电脑下
verb-new = 创建房间
verb-match = 与下一位来客匹配
verb-players = 在线玩家
verb-watch = 观战
verb-challenge = 邀请某人。后面可加条件，如 3d 表示每手三天
verb-playing = 你的对局，最紧急的在前
verb-next = 去下一个轮到你的对局
verb-holiday = 暂停你在多日对局中的计时；0 表示结束
verb-if = 设置条件着法，如 if h9 i10；不带着法则清除
verb-note = 查看或写下本局的私人笔记，输入 - 清除
verb-tournaments = 列出比赛
verb-tournament = 前往赛场，或在赛场中操作：join、bye、start
verb-organise = 创建比赛，如：organise swiss rounds=5 renju
verb-explore = 这些棋步之后有人下过什么
verb-studies = 列出你的研究和公开的研究
verb-study = 打开或创建研究：study 对局、study new 棋步
verb-try = 从这个局面试下，不用引擎
verb-friends = 你关注的人
verb-follow = 关注某人。互相关注即为好友
verb-unfollow = 取消关注
verb-message = 发私信
verb-inbox = 你的私信、挑战和对局结果
verb-friends-only = 只接收好友的私信和挑战，或恢复为所有人
verb-draw = 提议和棋
verb-takeback = 请求悔棋
verb-rematch = 交换黑白再来一局
verb-accept = 同意请求或挑战
verb-decline = 拒绝请求或挑战
verb-pass = 停一手。连续两次停着为和棋
verb-abort = 在双方都落子之前取消对局
verb-claim = 对手停止下棋时判胜
verb-invite = 复制邀请朋友来这个房间的命令
verb-moretime = 给对手加 15 秒
verb-resign = 认输
verb-name = 改名
verb-keys = 查看、删除 SSH 密钥，或关联另一台设备
verb-link = 把本设备的密钥加入给出代码的账号
verb-resume = 游客凭此回到座位
verb-ignore = 屏蔽某人的聊天和挑战
verb-unignore = 取消屏蔽
verb-language = 选择语言
verb-report = 向管理员举报
verb-delete-account = 删除名字、密钥和等级分
verb-games = 你或某人的历史对局
verb-profile = 你或某人的等级分和战绩
verb-leaderboard = 排行榜
verb-stats = 在线人数和对局数
verb-hint = 对电脑时提示一手好棋
verb-review = 引擎复盘已结束的对局
verb-tv = 跟看最佳对局
verb-replay = 按编号回放已结束的对局
verb-analyze = 分析棋盘
verb-puzzle = 习题：任意一题、按编号，或按主题如 fork
verb-rush = 三分钟内尽量多做题
verb-missed = 把你错过的胜机做成习题
verb-daily = 每日一题
verb-lesson = 继续上课
verb-course = 列出所有课
verb-learn = 各种习题
verb-help = 按键和规则
verb-settings = 主题、颜色、鼠标和按键
verb-leave = 离开房间
verb-quit = 退出服务器
argument-room = 房间
    .typed = 代码
argument-name = 名字
argument-code = 代码
argument-report = 名字 原因
argument-game = 对局
argument-moves = 棋谱
argument-number = 编号
argument-puzzle = 编号|主题
argument-text = 内容
argument-message = 名字 内容
argument-days = 天数
argument-terms = 条件
argument-language = 语言

## Reviews, analysis, puzzles and the exhibition

assisted = 有辅助
exhibition = 表演赛
status-exhibition = 表演赛：电脑在和自己下。
status-review = 按 v 让引擎复盘。
    .typed = 输入 review 让引擎复盘。
status-level = { $level } 级更适合你：按 b。
    .typed = { $level } 级更适合你：输入 computer。
main-watch-best = 跟看最佳对局
learn-daily = 今日{ $tier ->
    [0] 简单
    [1] 中等
   *[other] 困难
}题（{ $rating }）
learn-done = { $name }（已做）
learn-puzzles = 适合你的习题
learn-themes = 按主题练习
learn-rush = 三分钟冲刺
learn-missed = 你错过的胜机
theme-finish = 一锤定音
theme-finish-hint = 你有一排棋子就快成了。
theme-fork = 双重威胁
theme-fork-hint = 一手棋可以同时形成两个威胁。
theme-fours = 连续冲四
theme-fours-hint = 每手都冲四，让对手只能防守。
theme-threats = 连续进攻
theme-threats-hint = 只靠冲四不够，要用上活三或做棋。
theme-defence = 唯一防点
theme-defence-hint = 想一想：如果轮到对手，会怎样取胜？
theme-trap = 抓禁手
theme-trap-hint = 冲一个黑方只能在禁手点防的四。
theme-score = { $theme }{ $tried ->
    [0] {""}
   *[other] （{ $solved } / { $tried }）
}
training-own = 来自你的对局
training-step = 第 { $number } / { $count } 步
training-hint = 给个提示
training-improve = 实战是 { $fault }。请找出更好的一手。
training-defend = 找出唯一不输的一手。
training-missed-win = 你在这里有必胜的下法，请找出来。
training-not-better = { $tried } 不够好，再试一次。
training-reason = 关于 { $at }：{ $remark }
hint-stones = 注意 { $stones }。
hint-close = 要靠近其他棋子。
hint-point = 试试 { $points }。
rush-score = 做对 { $solved } · 做错 { $missed } / { $most }
rush-over = 冲刺结束：做对 { $solved } 题，最好成绩 { $best } 题。
solution-start = 初始局面。
solution-step = { $number } / { $count }：{ $color } { $at }{ $does ->
    [five] {" "}连成五子。
    [open_four] {" "}形成挡不住的四。
    [four_three] {" "}形成四三。
    [four] {" "}冲四。
    [blocks] {" "}挡住冲四。
    [double_three] {" "}形成双活三。
    [open_three] {" "}形成活三。
    [quiet] {" "}做棋。
   *[other] 。
}
puzzle-swing = 习题等级分 { $rating }（{ $change }），连对 { $streak }。{ $why ->
    [new] 起初变动较大，以便尽快找到你的水平。
    [harder] 高于你等级分的题，做对加得多，做错扣得少。
   *[easier] 低于你等级分的题，做对加得少，做错扣得多。
}
menu-hint = 提示一步好棋
menu-assist = 标出或不标出威胁
menu-review = 复盘
hint = 可以下 { $best }。
hint-not-now = 只有对电脑、开局之后且轮到你时才有提示。
standing-won = { $color }必胜。
standing-ahead = { $color }占优：{ $percent }%。
standing-level = 局面均衡。
setting-assist = 标出威胁
setting-assist-about = 对电脑时标出活三和四，并显示形势。这样的对局记为有辅助。
plain-needs-screen = 这需要全屏界面。
plain-training-words = 请输入坐标，或 hint（提示）、solution（答案）、next（继续）、board（棋盘）、stones（棋子）、close（关闭）。
plain-analysis-words = 分析棋盘。输入坐标，或 undo、prove、explore、board、stones、close。
proof-fours = { $color }连续冲四胜：{ $line }
proof-threats = { $color }连续进攻胜：{ $line }
proof-neither = { $color }没有连续冲四胜，也没有连续进攻胜。
proof-no-fours = { $color }没有连续冲四胜；连续进攻胜未找到，也未能排除。
proof-unknown = { $color }的必胜未找到，也未能排除。
plain-closed = 已关闭。
plain-try-words = 试下，不用引擎。请输入坐标，或 undo（退一手）、board（棋盘）、stones（棋子）、close（关闭）。
command-review = 用引擎复盘已结束的对局
key-review = 复盘
key-hint = 提示
key-follow = 关注
key-days = 多日
key-join = 参赛
key-open = 打开
key-view = 切换
key-round = 轮次
friends-title = 好友
friends-none = 你还没有关注任何人。按 f 并输入名字。
    .typed = 你还没有关注任何人。请输入 follow 和名字。
friends-one-way = ? 表示对方还没有关注你
friend-offline = 离线
friend-line = { $name }：{ $state }，比分 { $score }
friend-line-one-way = { $name }（未关注你）：{ $state }，比分 { $score }
friends-only-on = 现在只有好友能给你发私信和挑战。
friends-only-off = 现在任何人都能给你发私信和挑战。
friends-only-set = 只接收好友的私信和挑战
friends-only-unset = 接收任何人的私信和挑战
player-message = 发私信
player-follow = 关注
player-unfollow = 取消关注
inbox-title = 收件箱
inbox-none = 收件箱是空的。
inbox-unread = 收件箱有 { $count } 条未读：在大厅按 e。
    .typed = 收件箱有 { $count } 条未读：输入 inbox。
inbox-nobody = 已注销的玩家
inbox-message = { $name }：{ $text }
inbox-follow = { $name } 关注了你。
inbox-paired = 你与 { $name } 的比赛对局已开始（{ $room }）。
inbox-placed = 你在比赛 { $code } 中名列第 { $rank }（共 { $players } 人）。
inbox-hall = 前往赛场
inbox-accepted = { $name } 接受了你的挑战（{ $room }）。
inbox-declined = { $name } 拒绝了你的挑战。
inbox-lapsed = 你和 { $name } 的对局已作废，没有结果。
inbox-won = 你战胜了 { $name }：{ $reason }（{ $game }）。
inbox-lost = 你输给了 { $name }：{ $reason }（{ $game }）。
inbox-drew = 你与 { $name } 和棋：{ $reason }（{ $game }）。
inbox-open = 去看对局
inbox-reply = 回复
inbox-back = 返回收件箱
prompt-needs-message = 请给出名字和内容，如 :message calm-heron 你好
prompt-needs-days = 请给出天数，如 :holiday 7。0 表示结束休假。
key-next = 下一个
key-retry = 重下
key-next-fault = 下一失误
key-line = 变化
key-turning-point = 转折
key-analyse = 分析
key-best = 最佳
key-play-on = 续下
key-solution = 答案
verdict-good = 正常
verdict-inaccuracy = 缓手
verdict-mistake = 失误
verdict-blunder = 败着
verdict-missed_win = 漏杀
review-next = 下一个失误
review-retry = 从失误中学习
review-try = 按 m 试着找出更好的下法。
review-turn = 转折点
review-line = 演示变化
analysis-refused = 按 ! 再问一次引擎。
review-title = 复盘
review-progress = 正在复盘：{ $done } / { $count } 手…
review-move = { $number }. { $color } { $at }：{ $verdict }
review-chances = （黑方 { $percent }%）
review-chart = 黑方胜率
review-turned = 这是全局的转折点。
review-turning-point = 转折点在第 { $number } 手。
review-faultless = 引擎没有发现失误。
attack-win = { $kind ->
    [five] 在 { $at } 连五
    [open_four] 在 { $at } 活四取胜
    [four_three] 在 { $at } 四三取胜
    [double_three] 在 { $at } 双三取胜
    [fours] 从 { $at } 起连续冲四取胜
   *[threats] 从 { $at } 起连续进攻取胜
}
attack-threat = { $kind ->
    [five] 连五
    [open_four] 活四
    [four_three] 四三
    [double_three] 双三
    [four] 冲四
   *[open_three] 活三
}
remark-foul = 这是禁手，应下 { $best }。
remark-leaves = 没有应对 { $from }–{ $to } 的{ $row }，应下 { $best }。
remark-allows = 这让{ $color }可以{ $win }。下 { $best } 更好。
remark-had = { $color }本可以{ $win }。
remark-makes = { $best } 更好：它形成{ $threat }，能保持进攻。
remark-stops = 现在{ $color }可以在 { $best } 形成{ $threat }。应当先占住这一点。
remark-invites = 这让{ $color }先在 { $at } 用{ $threat }进攻。{ $best } 更好。
remark-concedes = { $color }现在可以从 { $at } 开始，借助 { $stones } 进攻。{ $best } 更好。
remark-prepares = { $best } 更好：它能借助 { $stones } 准备进攻。
remark-far = 这手离其他棋子太远，既不能连子也不能防守。{ $best } 更好。
review-accuracy = 准确率：黑方 { $black }%，白方 { $white }%。
review-accuracy-of = 准确率 { $percent }%
remark-better = 下 { $best } 更好。
remark-withheld = 这个局面正出现在一盘计分对局中，更好的着法请稍后再看。
analysis-title = 分析棋盘
analysis-to-move = 轮到{ $color }
analysis-depth = 深度 { $depth }{ $more }
analysis-line = 变化：{ $line }
analysis-other = 或：{ $line }
analysis-wins = 必胜
analysis-loses = 必败
analysis-prove = 寻找必胜（算杀）
analysis-footnote = 替双方落子，或粘贴棋谱。较好的选点上标有胜率（百分比）。
analysis-play-on = 从这里续下
from-position = 从第 { $count } 手起
field-opponent = 对手
field-friend = 对方名字
value-friend = 朋友
value-computer = 电脑
value-any-friend = 留空则用邀请码
analysis-best = 下引擎的选点
analysis-clear = 清空棋盘
analysis-rule = 更换规则
analysis-unreadable = 这不是棋谱，例如：renju h8 i9 g7
analysis-illegal = 第 { $number } 手：{ $why }
puzzle-title = 第 { $number } 题
puzzle-daily-title = 每日一题（第 { $number } 题）
puzzle-side = 你是{ $color }
puzzle-rating = 难度 { $rating }
puzzle-record = 解题分 { $rating }，连对 { $streak } 题。
puzzle-ask = 找出必胜走法：{ $count } 手即可。
puzzle-go-on = 正确。{ $color }应 { $answer }，继续。
puzzle-slower = 这样也能赢，但慢了。{ $color }应 { $answer }，继续。
lesson-answer = 答案：{ $points }。
puzzle-refuted = { $tried } 会被 { $answer } 防住，再试试。
puzzle-solved = 做对了！按 Enter 继续。
    .typed = 做对了！输入 next 继续。
lesson-title = 第 { $number } / { $count } 课：{ $name }
lesson-missed = 不是这里。试试标出的点。
    .typed = 不是这里。试试 { $points }。
lesson-five = 连成五子
lesson-five-1 = 横、竖或斜线上连成五子即胜。请连成五子。
lesson-five-1-done = 五子连成了。按 Enter 继续。
    .typed = 五子连成了。输入 next 继续。
lesson-five-2 = 斜线也算，最后一子也可以下在中间。请连成五子。
lesson-five-2-done = 别忘了看斜线：它最容易被忽略。
lesson-four = 冲四
lesson-four-1 = 再下一子就成五的棋形叫“四”。把你的三变成四。
lesson-four-1-done = 白方必须立刻挡，所以先手还在你这里。
lesson-four-2 = 白方有一个中间带空的四。请挡住它。
lesson-four-2-done = 挡住了。每手之前都先看对手有没有四。
lesson-open-four = 活四
lesson-open-four-1 = 你的三两端都空着。请在任一端加一子。
lesson-open-four-1-done = 这是活四：白方挡住一端，你就在另一端成五。
lesson-open-four-2 = 带空的三也一样。请做成活四。
lesson-open-four-2-done = 活四是挡不住的。
lesson-three = 活三
lesson-three-1 = 再下一子就成活四的棋形叫“活三”。请做一个活三。
lesson-three-1-done = 白方必须应，否则就输了。
lesson-three-2 = 现在白方有活三。请挡住一端。
lesson-three-2-done = 很好。它最多只能成为挡得住的四。
lesson-three-3 = 这个三带空，同样危险。请防住它。
lesson-three-3-done = 下在空里或任一端都可以。
lesson-double-three = 双活三
lesson-double-three-1 = 一个威胁容易防，所以要一手做出两个。找出形成双活三的一点。
lesson-double-three-1-done = 白方挡住一个，另一个就成活四。
lesson-double-three-2 = 找出你的两个活二相交的点。
lesson-double-three-2-done = 两个活二指向同一点，就是潜在的双活三。
lesson-four-three = 四三
lesson-four-three-1 = 更强的是一手同时形成冲四和活三。请找出来。
lesson-four-three-1-done = 白方必须挡四，来不及防三。
lesson-four-three-2 = 做出四三，并一直下到连五。
lesson-four-three-2-done = 冲四、活四、连五。多数对局都这样结束。
lesson-stop-forks = 预防双重威胁
lesson-stop-forks-1 = 白方还没有三，但一手就能做出两个。请先占住那一点。
lesson-stop-forks-1-done = 双重威胁必须在形成之前防住。
lesson-stop-forks-2 = 白方再下一手就是四三。请占住那一点。
lesson-stop-forks-2-done = 每一手都问问自己：对手最想下在哪里？
lesson-fours = 连续冲四胜
lesson-fours-1 = 只要让白方腾出手，白方的活三就能获胜。请每手都冲四，直到连五。
lesson-fours-1-done = 每个冲四都逼对手应，并为下一个冲四留下棋子。
lesson-fours-2 = 这是实战中的局面。先冲一个能引出下一个冲四的四。
lesson-fours-2-done = 棋手称之为 VCF：连续冲四胜。
lesson-threats = 连续进攻胜
lesson-threats-1 = 活三同样能逼对手应。请用活三和冲四取胜。
lesson-threats-1-done = 和冲四不同，活三有几种防法：每一种都要能赢。
lesson-threats-2 = 再来一题：每手都要有威胁，目标是做出双重威胁。
lesson-threats-2-done = 这叫 VCT：连续进攻胜。
lesson-tempo = 带先手的防守
lesson-tempo-1 = 双方都有活三，轮到你下。谁更快？
lesson-tempo-1-done = 能先赢的时候就不必防守。
lesson-tempo-2 = 白方的活三两端都能挡。请选同时能形成威胁的一端。
lesson-tempo-2-done = 现在轮到白方应你了。这就是先手。
lesson-tempo-3 = 常常只有一个防点守得住。请找出来。
lesson-tempo-3-done = 挡之前，先看看对手接下来会怎么下。
lesson-opening = 开局
lesson-opening-1 = 连子需要四面都有空间。哪里的空间最大？
lesson-opening-1-done = 正是天元。
lesson-opening-2 = 你执白。要贴近：下在黑子旁边。
lesson-opening-2-done = 这样挡住了一条线，也照顾得到其他线。
lesson-opening-3 = 在白方没有挡住的线上做一个活二。
lesson-opening-3-done = 先积累活二。太早做活三只会被挡住。
lesson-swap2 = Swap2
lesson-swap2-1 = 先行的优势很大。Swap2 中一方摆三子，另一方选择黑白。请点选你想执的一方的棋子。
lesson-swap2-1-done = 黑方在中央有活二，白方一无所有。
lesson-swap2-2 = 这里呢？请点选你想执的一方的棋子。
lesson-swap2-2-done = 白方占据中央，而且轮到白方下。
lesson-swap2-3 = 现在由你摆子。第三子靠近中央，对手就会选黑。请把它放在边上。
lesson-swap2-3-done = 摆子的一方要争取让双方机会均等。
lesson-fouls = 连珠的禁手
lesson-fouls-1 = 连珠用三种禁手限制黑方。第一种是三三。请找出黑方不能下的点。
lesson-fouls-1-done = 这是禁手。对局中这样的点会标出来。
lesson-fouls-2 = 第二种是四四。请找出来。
lesson-fouls-2-done = 这也是禁手。黑方只能靠四三取胜。
lesson-fouls-3 = 第三种是长连：六子或更多连成一线。请找出来。
lesson-fouls-3-done = 黑方必须恰好五子。白方没有禁手。
lesson-trap = 抓禁手
lesson-trap-1 = 现在你执白。冲一个黑方只能在禁手点防的四，然后连五。
lesson-trap-1-done = 黑方不能挡，只好认输。
lesson-trap-2 = 这是实战中的局面。
lesson-trap-2-done = 课程全部结束了。想做习题，在大厅按 u。
    .typed = 课程全部结束了。想做习题，请输入 puzzle。

## Settings

preferences-title = 设置
preferences-title-guest = 设置（仅限本次）
setting-language = 语言
setting-language-about = 自动：跟随终端的 LANG。
setting-theme = 主题
setting-theme-about = 木纹主题保留终端自己的背景色，其他主题自带背景色。
setting-depth = 颜色
setting-depth-about = 颜色不对时，试试少一些。
setting-symbols = 符号
setting-symbols-about = 棋盘线对不齐时，试试双倍宽度或 ASCII。
setting-board = 棋盘
setting-board-about = 自动：采用终端自称能画的最佳方式。其他图片方式在关闭此窗口后才试用。
setting-mouse = 鼠标
setting-mouse-about = 关闭后可以照常选中文字。
setting-confirm = 点两次落子
setting-confirm-about = 第一次点击瞄准，第二次才落子。
setting-vim = Vim 按键
setting-vim-about = 用 h、j、k、l 移动。坐标要写在冒号后，如 :h8。
setting-bell = 响铃
setting-bell-about = 与人对局开始、轮到你或时间不多时响铃。有的终端还会弹出通知。
setting-zone = 时区
setting-zone-about = 用于聊天和比赛中的时间。
option-automatic = 自动
option-on = 开
option-off = 关
option-wood = 木纹
option-dark = 深色
option-light = 浅色
option-contrast = 高对比度
option-full = 真彩色
option-indexed = 256 色
option-sixteen = 16 色
option-mono = 无
option-unicode = Unicode
option-wide = 双倍宽度
option-ascii = ASCII
option-wide_stones = 文字，宽棋子
option-narrow_stones = 文字，窄棋子
option-kitty = 图片（kitty）
option-sixel = 图片（sixel）
option-iterm2 = 图片（iTerm2）

## Line mode

plain-welcome = 欢迎来到五子棋，{ $name }。输入 computer 立即开始，或输入 help。
plain-lobby = 你在大厅。房间：{ $rooms } 个。在线：{ $players } 人。
plain-room = 你在{ $name }，代码 { $code }：{ $settings }。
plain-players = { $black } 执黑，{ $white } 执白。
plain-placed = 第 { $number } 手：{ $color } { $point }。
plain-offered = { $name } 给出打点 { $points }。
plain-said = { $name } 说：{ $text }
plain-stones = { $color } { $count } 子：{ $points }
plain-forbidden = 黑方禁手：{ $points }
plain-clocks = 黑方剩 { $black }，白方剩 { $white }。
plain-open-room = { $players } 正在等待：{ $settings }。输入 join { $code }。
plain-full-room = { $players }：{ $settings }。输入 watch { $code }。
plain-ready-check = { $name } 已在你的房间入座。请在 30 秒内输入 ready。
plain-type = 请输入以此开头的一行：{ $start }
plain-answer = 请输入选项的编号。
plain-preferred = 设置已更改。
plain-bad-term = “{ $word }”不是对局条件，或与其他条件不相容。请输入 help。
bad-level = 等级为 1 到 { $max }。
verb-separator = 、
verb-in-list = { $verb }{ $arguments }{ $verb ->
    [computer] （电脑）
    [new] （建房）
    [match] （匹配）
    [board] （棋盘）
    [stones] （棋子）
    [moves] （棋谱）
    [status] （状态）
    [draw] （和棋）
    [takeback] （悔棋）
    [resign] （认输）
    [hint] （提示）
    [review] （复盘）
    [tv] （观战）
    [ignore] （屏蔽）
    [report] （举报）
   *[other] {""}
}
plain-help-start =
    开始：{ $verbs }。后面可加条件，如 computer 3 white renju。
    条件：难度 1 至 10；black、white 或 random；freestyle、standard 或 renju；strict；pro、swap2、taraguchi10、soosyrv8、yamaguchi 或 rif；棋盘如 9x9；计时如 10+5、30s、3d 或 untimed；private；rated；最后可加 from 和起始着法。
plain-help-people = 找人：{ $verbs }。
plain-help-chat = 聊天：{ $verbs }。
plain-help-board =
    落子请输入坐标。列从左边的 a 起，行从底部的 1 起，h8 是天元。
    查看：{ $verbs }。
plain-help-game = 对局中：{ $verbs }。
plain-help-days = 多日对局：{ $verbs }。
plain-help-friends = 好友：{ $verbs }。
plain-help-tournaments = 比赛：{ $verbs }。
plain-help-engine = 引擎：{ $verbs }。
plain-help-learn = 学棋：{ $verbs }。
plain-help-history = 历史：{ $verbs }。
plain-help-account = 个人：{ $verbs }。
plain-help-others = 他人：{ $verbs }。

## Commands over ssh

commands-head =
    通过 SSH 下五子棋。

    下棋：ssh { $destination }
    命令：ssh { $destination } 命令
commands-foot = 列出或显示内容的命令都支持 --json。在命令后加 --help 可查看更多。
command-help = 列出命令
command-whoami = 显示你的名字和密钥
command-rooms = 列出公开房间
command-players = 列出在线玩家
command-leaderboard = 列出某个规则下的最高等级分
command-games = 列出你或别人已结束的对局
command-profile = 显示你或别人的等级分和战绩
command-stats = 在线人数和对局总数
command-playing = 列出你的对局，最紧急的在前
command-tournaments = 列出比赛
command-tournament = 显示比赛的排名和最新一轮
command-board = 画出房间的棋盘
command-move = 在多日对局中落子
command-friends = 列出你关注的人
command-inbox = 查看私信、挑战和对局结果
command-account = 以 JSON 导出你的资料、密钥、私信和笔记
command-export = 把对局、研究、比赛或某位玩家的对局输出为文件
command-import = 用标准输入中的棋谱创建研究
command-explore = 列出这些棋步之后有人下过的着法
command-studies = 列出你的研究和公开的研究
export-not-text = 该格式不是文本。请去掉 -t，并用 > 文件名 保存。
import-cut-off = 2 分钟内没有收到完整文件。请这样发送：import < 文件
import-busy = 另一个大型研究正在传输，请稍后再试。
import-too-long = 文件超过 { $limit } MiB 的上限。更大的文件可在本机用 gomoku play 文件 打开。
import-done = 研究 { $code } 共 { $chapters } 章，{ $access ->
    [private] 私密（在研究里输入 :access code 可让别人进入）
    [code] 凭代码进入
   *[public] 公开
}。打开方式：ssh -t { $destination } join { $code }
command-admin = 管理服务器（需要管理员密钥）
command-plain = 以纯文字逐行下棋，适合屏幕阅读器
command-api = 以 JSON Lines 供程序下棋
command-join = 在房间入座，满员则观战（需要 ssh -t）
command-watch = 观战（需要 ssh -t）
command-replay = 回放已结束的对局（需要 ssh -t）
command-resume = 游客回到座位（需要 ssh -t）
command-unknown =
    未知命令“{ $word }”。{ $advice }
    查看列表：ssh { $destination } help
command-nearest = 你是想输入“{ $name }”吗？
command-no-shell = 这是游戏服务器，没有 shell。
table-key = { $key }  添加于 { $date }
table-rooms = 房间|名称|棋手|状态|手数|观战|类型
table-no-rooms = 没有房间。要创建请运行：ssh { $destination }
table-waiting = 等待中
table-playing = 对局中
table-over = 已结束
table-aborted = 已取消
table-players = 名字|状态
table-playing-games = 房间|对手|轮到|剩余
table-no-players = 没有人在线。
table-standings = 名次|名字|等级分|局数
table-no-standings = 还没有等级分。
table-next-page = 查看更多请加 --page { $page }
table-games = 对局|日期|黑方|白方|结果|手数|规则|开局
table-no-games = 没有已结束的对局。
table-older = 查看更早的对局请加 --before { $before }

## Outside the screen

goodbye = 谢谢来下棋，{ $name }，欢迎再来！
goodbye-mid-game = 你的对局还在继续，请立即返回以保留座位。
goodbye-guest = 你的对局还在继续。要保留座位：ssh -t { $destination } resume { $code }
goodbye-closing = 服务器正在关闭，进行中的对局已保存。再见！
host-playing = 仍在对局：{ $names }。
host-connected = 仍在线：{ $names }。
host-stays = 服务器会一直运行到他们离开。
host-keys = 按 Enter 返回，按 Ctrl-C 保存所有对局并立即停止服务器。
needs-terminal =
    五子棋需要终端。请这样连接：

        ssh -t { $destination }{ $command }

    或使用纯文字模式：ssh { $destination } plain
disconnected-full = 服务器已满，请过几分钟再试。
server-fault = 服务器故障，本次会话已结束。对局不受影响，请重新连接。
too-many-requests = 会话须在 { $limit } 个请求之内开始。请少发送一些环境变量。
stream-closed = 服务器已关闭数据流。

## Moderation

refusal-bad_edict = 没有这条管理命令。“admin help”可列出全部。
refusal-bad_subject = 这不是名字、密钥指纹或地址。
refusal-bad_term = 时长请写成 30m、12h、7d、4w 或 forever。
refusal-guests_cannot_chat = 本服务器不允许游客聊天。请用 SSH 密钥连接。
refusal-is_admin = 该玩家是管理员。
refusal-muted = 你已被管理员禁言，但仍可下棋。
refusal-no_address = 已不知道该玩家的地址。
refusal-no_such_report = 没有这个编号的待处理举报。
refusal-no_such_sanction = 没有恰好针对它的封禁或禁言。“admin bans” 可列出全部。
refusal-not_admin = 只有管理员可以这样做。
refusal-not_your_name = 这不是你的名字，没有删除任何内容。
refusal-too_many_ignored = 屏蔽的人数已达上限。
refusal-too_many_sanctions = 封禁和禁言太多，请先解除一些。
refusal-too_many_wrong_codes = 输错代码的次数太多，请等一分钟。
refusal-yourself = 这是你自己。
notice-closed_by_admin = 管理员关闭了房间。
notice-ignoring = 你不会再看到对方的聊天，也不会与其配对。
notice-not_ignoring = 已取消屏蔽。
notice-muted = 你已被管理员禁言，但仍可下棋。
notice-new_report = 有新的举报。输入 :admin reports 查看。
notice-no_account = 暂时无法创建更多账号，你现在是游客。
notice-no_engine = 引擎没有运行，恢复后对局会继续。
notice-renamed_by_admin = 管理员更改了你的名字。
notice-reported = 谢谢。管理员会看到你的举报。
system-announcement = 公告：{ $text }
disconnected-keys_only = 本服务器不接受游客。请用 ssh-keygen 生成 SSH 密钥后再连接。
disconnected-not_listed = 本服务器只接受受邀的密钥。请把你的公钥发给服务器的运营者。
disconnected-no_new_accounts = 暂时无法创建更多账号，请稍后再试。
disconnected-kicked = 管理员断开了你的连接。
disconnected-banned = 你已被本服务器封禁（{ $term }）。
disconnected-account_deleted = 你的账号已删除。
disconnected-too_slow = 你的连接落后太多，请重新连接。
with-reason = { $sentence }原因：{ $reason }
term-forever = 永久
term-until = 至 { $time }
guests-at = { $address } 的游客和新密钥
report-now = 现名 { $name }。
sanction-line = { $kind ->
    [ban] 封禁
   *[mute] 禁言
}（{ $term }）：{ $whom }。
report-line = #{ $number } { $time }：{ $by } 举报 { $name }：{ $reason }
player-info-line = { $name }：{ $count ->
    [0] 不在线
   *[other] { $count } 个连接
}
no-reports = 没有待处理的举报。
no-sanctions = 没有人被封禁或禁言。
no-audit-entries = 还没有管理记录。
admin-done = 已执行：{ $action }
admin-usage =
    admin reports                   列出待处理的举报
    admin dismiss 编号              关闭一条举报
    admin who 名字                  查看玩家的密钥和地址
    admin kick 名字 [原因]          断开玩家的连接
    admin mute 对象 [时长] [原因]   禁言，默认 1h
    admin ban 对象 [时长] [原因]    封禁，默认 1d
    admin unmute 对象、unban 对象   解除
    admin bans                      列出封禁和禁言
    admin rename 名字 新名字        改名
    admin close 房间                关闭房间并取消对局
    admin announce 内容             向所有人发公告
    admin log                       列出管理记录

    对象可以是名字、密钥指纹、地址或地址段。
    时长如 30m、12h、7d、4w 或 forever。
    加上 --address，则同一地址的所有人一并生效。
admin-title = 管理
admin-reports = 待处理的举报
admin-bans = 封禁和禁言
admin-log = 管理记录
admin-announce = 发公告…
admin-commands = 全部命令
admin-dismiss = 关闭这条举报
admin-who = 密钥和地址
admin-kick = 踢出…
admin-mute = 禁言…
admin-ban = 封禁…
admin-rename = 改名…
admin-close = 关闭本房间…
player-challenge = 挑战
player-profile = 资料
player-ignore = 屏蔽
player-unignore = 取消屏蔽
player-report = 举报…
menu-player = 屏蔽或举报 { $name }
ignored-title = 已屏蔽的玩家
ignored-body = 选择一人以取消屏蔽。
ignored-none = 你没有屏蔽任何人。输入 :ignore 和名字即可屏蔽。
prompt-needs-report = 请写上名字和原因，如 :report calm-heron 辱骂。
main-delete = 删除我的账号
delete-title = 删除账号？
delete-body = 你的名字、密钥、等级分、设置、研究和私信将被永久删除，进行中的多日对局判负。你的对局会留在对手的历史中，但不再显示你的名字。如要继续，请带上你的名字再输入一次：delete-account { $name }
delete-no = 保留账号
delete-yes = 现在输入

## Tournaments

tournament = 比赛
tournaments-none = 现在没有比赛。有密钥的玩家都可以主办。
format-swiss = 瑞士制
format-round_robin = 单循环
format-double_round_robin = 双循环
format-arena = 擂台赛
about-swiss = 进行若干轮，每轮与同分者对阵。
about-round_robin = 每两人之间下一局。
about-double_round_robin = 每两人之间下两局，各先行一次。
about-arena = 随时加入，每局结束后立即重新配对。
eligible-anyone = 真人和机器人
eligible-people = 仅限真人
eligible-bots = 仅限机器人
form-tournament = 主办比赛
field-format = 赛制
field-rounds = 轮数
field-minutes = 时长
field-starts = 开赛
field-pace = 后续轮次
field-eligible = 参赛者
value-no-name = 可不填
value-rounds = { $count } 轮
value-rounds-by-field = 按人数决定
value-minutes = { $minutes } 分钟
value-by-hand = 由我开始
value-when-done = 上一轮结束后
value-every = 每隔 { $span }
organise-words = 输入 organise 和条件，如：organise swiss rounds=5 renju 10+5 starts=19:30 name=周赛。赛制：swiss、round-robin、double、arena。还可加：minutes=N、every=N、auto、people、bots、private、only=名字,名字。
organise-bad-word = 无法理解“{ $word }”。例如：organise swiss rounds=5 renju 10+5 starts=19:30 name=周赛
tournament-in = { $span }后
tournament-open = 报名中
tournament-running = 进行中
tournament-round = 第 { $round }/{ $rounds } 轮
tournament-over = 已结束
tournament-players = { $count } 人
profile-tournament = { $name }：第 { $rank } 名，共 { $players } 人（{ $date }）
table-tournaments = 代码|名称|状态|条件
table-placings = 名次|名字|积分|局数|对手分|去低分|小分|
table-pairings = 台次|对阵|结果|代码
table-crosstable = 序号|名字|积分|战绩
column-points = 积分
column-games = 局数
column-buchholz = 对手分
column-cut = 去低分
column-berger = 小分
column-rating = 等级分
entrant-asks_for_bye = （请假）
entrant-left = （退赛）
entrant-absent = （缺席）
entrant-removed = （已移出）
pairing-bye = 轮空 1
pairing-half-bye = 请假 ½
pairing-rest = 轮空
decision-paused = 主办者暂停了比赛。
decision-resumed = 主办者恢复了比赛。
decision-removed = 主办者移出了 { $name }。
decision-swapped = 主办者在下一轮对阵中对调了 { $one } 和 { $other }。
decision-corrected = 主办者把第 { $round } 轮 { $players } 的结果改为 { $result }。
decision-ended_early = 比赛提前结束。
decision-draft_dropped = 参赛者或结果有变，预排对阵已作废。
decision-rounds_cut = 人数不足，轮数减为 { $count } 轮。
decision-no_pairing_left = 已无法编排下一轮。
hall-tab-standings = 排名
hall-tab-games = 对阵
hall-tab-crosstable = 成绩表
hall-tab-boards = 棋盘
hall-tab-log = 记录
hall-by = 主办：{ $name }
hall-open = 报名中，由主办者宣布开赛。
hall-starts = { $left } 后开赛。
hall-paused = 已暂停：不会开始新的对局。
hall-over = 比赛已于 { $date } 结束。
hall-arena = 还剩 { $left }。
hall-arena-ending = 时间已到，进行中的对局仍计分。
hall-playing = 第 { $round } 轮（共 { $rounds } 轮）：还有 { $count } 局在进行。
hall-next = 第 { $round } 轮（共 { $rounds } 轮）{ $left } 后开始。
hall-between = 第 { $round } 轮（共 { $rounds } 轮）等待主办者开始。
hall-round = 第 { $round } 轮
hall-draft = 第 { $round } 轮（预排）
hall-may-join = 按 Enter 参赛。
    .typed = 参赛请输入：tournament join
hall-may-start = 按 s 开始，按 Esc 查看其他主办操作。
    .typed = 开始请输入：tournament start
hall-may-start-or-join = 按 s 开始；按 Enter 自己也参赛。
    .typed = 输入 tournament start 开始，或 tournament join 自己也参赛。
hall-absent = 你错过了一局。按 Enter 继续参赛。
    .typed = 你错过了一局。继续参赛请输入：tournament join
hall-your-game = 你的对局正在进行，按 Enter 前往。
    .typed = 你的对局正在进行。列出对局请输入：playing
hall-needs-key = 参赛需要用 SSH 密钥连接。
hall-has-bye = 下一轮你请假，得半分。
hall-in = 你已参赛。无论你在哪里，对局都会自动开始。
hall-in-arena = 你已参赛。留在这里等待配对，回大厅即可休息。
hall-nobody = 还没有人报名。
hall-no-pairings = 还没有对阵。
hall-no-boards = 现在没有进行中的对局。
hall-no-log = 主办者的每项改动都会列在这里。
hall-no-game = 这一台没有可看的对局。
hall-not-in = 请先进入赛场。列出比赛请输入：tournaments
hall-admitted = 已加入参赛名单。
hall-crosstable-legend = +3 胜 3 号，=3 和，-3 负，?3 进行中，f 弃权，(1) 轮空
hall-words = 在 tournament 后可输入：standings、crosstable、pairings [轮次]、join、leave 或 bye。主办者还可用：start、draft、swap 名字 名字、pause、resume、admit 名字、remove 名字、result 轮次 台次 1-0、end。
hall-menu-join = 参赛
hall-menu-bye = 下一轮请假（得半分）
hall-menu-no-bye = 取消请假
hall-menu-withdraw = 退赛
hall-menu-start = 开始下一轮
hall-menu-draft = 预排下一轮以便调整
hall-menu-swap = 对调预排中的两人
hall-menu-swap-one = 把 { $name } 与他人对调
hall-menu-turn = 交换先行方
hall-menu-pause = 暂停
hall-menu-resume = 恢复
hall-menu-admit = 加入参赛名单
hall-menu-remove = 移出比赛
hall-menu-cancel = 取消比赛
hall-menu-end = 立即结束比赛
hall-menu-invite = 复制邀请
hall-menu-export = 复制导出棋谱的命令
hall-menu-leave = 回到大厅
hall-menu-show = 查看对局
hall-menu-result = 把结果改为 { $result }
hall-end-body = 此操作无法撤销，进行中的对局不计分。
hall-start-body = 以 { $count } 人开赛？开赛后只有瑞士制和擂台赛可以补报名。
hall-start-no = 不，再等等
hall-drafted = 预排对阵在“对局”页，由你决定何时开始。
    .typed = 由你决定何时开始。
hall-end-no = 不，继续
hall-end-yes = 是

## Studies

home-studies = 研究
menu-share = 一起复盘
explorer-title = 开局库
explorer-public = 公开对局
explorer-own = 你的对局
explorer-study = 本研究的变化
explorer-none = 这里没有从此局面继续的对局。
explorer-too-deep = 开局库只收录公开对局的前 { $limit } 手。
studies-none = 还没有研究。
studies-new = 新建研究
studies-advice = 研究可以保存变化、注释和标记，别人也能实时跟看。导入文件：ssh { $destination } import < 文件
studies-advice-local = 研究可以保存变化、注释和标记。打开文件：gomoku play 文件
study-make = 存为研究
study-untitled = 未命名研究
study-shared = 共享棋盘
study-not-kept = 未保存
study-chapter = 第 { $number } 章
study-people = 在场（{ $count }）：{ $names }
study-at-start = 起始局面。
study-move = 第 { $number } 手：{ $color } { $at }。
study-move-in-variation = 第 { $number } 手：{ $color } { $at }（变化）。
study-variation = 变化
study-next = 下一手：{ $moves }
study-marks = 标记：{ $marks }。
study-won = { $color }已获胜。
study-trying = 这些棋步只有你能看到。按 = 继续跟看。
    .typed = 这些棋步只有你能看到。输入 follow 继续跟看。
study-wandering = 自行浏览中。按 = 继续跟看。
    .typed = 你在自行浏览。输入 follow 继续跟看。
study-blank = 替双方落子、粘贴棋谱，或按 ~ 摆局面。
    .typed = 输入坐标落子，或输入 help 查看更多。
study-blank-private = 替双方落子、粘贴棋谱，或按 ~ 摆局面。在菜单里可以邀请别人。
    .typed = 输入坐标落子，或输入 help 查看更多。
study-problem-open = 习题：请为{ $color }找出最佳着法。
study-problem-right = 正确，请继续。
study-problem-wrong = 不对。按 = 再试一次。
    .typed = 不对。输入 follow 再试一次。
study-problem-solved = 解出来了！
study-problem-set = 习题从这里开始，之后的棋步只有你能看到。
study-read-on = …按 ' 阅读全文
study-setting-up = 按 Enter 依次摆上黑子、白子或清空。摆好后按 ~。
study-promoted = 已设为主线。
study-deleted = 已删除这一手及其后续。按 z 撤销。
    .typed = 已删除这一手及其后续。输入 undo 撤销。
study-saved = 已保存为 { $name }。
study-created = 已存入你的研究。在大厅按 y 可以找到。
study-not-saved = 无法写入 { $name }：{ $why }
study-no = 不
study-leave = 离开
explorer-any-rule = 不限规则…
study-for-good = 此操作无法撤销。
study-leave-body = 此棋盘未保存，修改将会丢失。可在菜单里保存副本。仍要离开吗？
study-leave-body-local = 修改尚未保存。如需保留，请先输入 :save 新文件.sgf。仍要离开吗？
study-edit = 编辑
study-comment = 注释
study-comment-menu = 修改或删除注释…
study-comment-change = 修改
study-comment-delete = 删除
study-read = 阅读全文
study-mark = 标记光标处的点
study-mark-at = 标记 { $point }
study-label = 文字…
study-no-mark = 无标记
study-promote = 设为主线
study-delete-move = 删除这一手及其后续
study-undo = 撤销
study-set-up = 摆局面
study-white-first = 白方先走
study-black-first = 黑方先走
study-follow = 继续跟看
study-engine = 开关引擎
study-chapters = 章节
study-chapter-new = 添加空白章节
study-chapter-paste = 用棋步或棋谱添加章节…
study-chapter-rename = 重命名本章…
study-chapter-delete = 删除本章
study-chapter-words = 请在 chapter 后输入 1 至 { $count } 的数字，或 new、name、delete。
study-who = 谁可以进入
study-open-to-private = 只有你
study-open-to-code = 知道代码的人
study-open-to-public = 所有人（公开列出）
study-hand = 交出棋盘
study-hand-to = 交给 { $name }
study-take-from = 从 { $name } 收回
study-hide = 隐藏后续，作为习题
study-reveal = 公布习题答案
study-replay = 回放或复盘这条变化
study-rename = 重命名研究…
study-copy = 保存副本为自己的研究
study-export = 保存为文件
study-save = 保存为 SGF 文件…
study-delete = 删除研究
study-words = 输入坐标，或 next、back、start、end、variation、下一手的编号、chapters、follow、board、analyze、explore、leave。输入 study 打开菜单，help 查看更多。
study-edit-words = 持有棋盘时：comment 文字、rewrite 文字、mark 坐标 加文字或 triangle、square、circle、cross，promote、delete、undo、black 坐标、white 坐标、clear 坐标、white first、rule 规则。
study-owner-words = 所有者：title 名称、access private 或 code 或 public、hand 名字、hide、reveal、chapter new、chapter name 名称、chapter delete。
table-studies = 研究|名称|所有者|权限|修改日期
table-explorer = 着法|局数|黑胜|和棋|白胜|
study-access = { $access ->
    [private] 私密
    [code] 凭代码
   *[public] 公开
}
study-shape = { $shape ->
    [triangle] 三角
    [square] 方块
    [circle] 圆圈
   *[cross] 叉
}
help-study =
    # 研究中
    方向键、Enter|落子（也可输入坐标）。没有棋盘时只有你能看到
    , . Home End|前后翻看；跳到开头或结尾
    1 至 9、;|选择下一手；切换到下一个变化
    {"["} ]|上一章；下一章
    @=|继续跟看
    " '|写注释；阅读全文
    {"*"}|标记光标处的点
    ^ - z|设为主线；删除这一手及其后续；撤销
    ~|在没有棋步的章节里摆局面
    ! @ %|引擎的选点；寻找必胜；开局库
    {"#"}|显示手数
    Esc|菜单：章节、谁可以进入、交出棋盘、习题
    粘贴的棋谱会成为新的一章。
help-hall =
    # 赛场里
    ← →、1 至 5|排名、对阵、成绩表、实况棋盘、主办记录
    ↑ ↓、Enter|选择选手或对局并打开
    , .|上一轮或下一轮
    Esc|菜单：参赛、请假、退赛，以及主办操作
    s|主办者开始下一轮
    q|回到大厅，仍保留参赛资格
    同分时依次比较对手分（对手积分之和）、去低分（去掉最低的对手）和小分（所胜对手的积分，加所和对手积分的一半）。
