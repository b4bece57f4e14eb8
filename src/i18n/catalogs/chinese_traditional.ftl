# Traditional Chinese. Model-made: docs/languages.md says how to correct it.

language-name = 繁體中文 (Chinese)
language-locales = zh-Hant zh-TW zh-HK zh-MO

## Refusals

refusal-already_playing = 你正在對局中，請先下完。
refusal-already_rated = 此帳號已有等級分，不能再更改是否為機器人。請換一個金鑰。
refusal-archive_busy = 暫時無法讀取歷史紀錄，請重試。
refusal-bad_code = 代碼有誤、已用過或已過期。
refusal-bad_start = 從指定局面開始的對局不計分，並且只能用自由開局。
refusal-bad_line = 條件著法要在開局結束後、輪到對手時設定。請成對給出，如：if h9 i10
refusal-friends_only = 該玩家只接受好友的私訊和挑戰。
refusal-inbox_full = 該玩家的未讀私訊太多了。
refusal-no_holiday_left = 你今年剩餘的假期沒有這麼多天。
refusal-not_accepting = 該玩家不接收你的私訊。
refusal-not_over_days = 這只適用於多日對局。
refusal-not_your_game = 你在該房間沒有進行中的對局：對局尚未開始，或已經結束，請檢視收件匣。
refusal-own_position = 這是你正在進行的對局中的局面，引擎不提供協助。
refusal-stranger_limit = 對方沒有追蹤你，你暫時不能再傳送了。
refusal-too_many_followed = 你已追蹤 200 人，達到上限。
refusal-too_many_lines = 每局最多儲存 20 條條件著法。
refusal-too_many_open_games = 多日對局最多 50 局；機器人可同時下 1 至 16 局即時對局。
refusal-bad_name = 名字不能含空格，寬度最多 { $limit } 個字母。
refusal-bots_only = 只有已聲明為機器人的帳號才能透過 api 下計分對局。
refusal-cannot_abort = 對局已經開始，不能再取消。
refusal-cannot_be_rated = 計分對局須由兩人在 15x15 棋盤上進行，有計時，並用可交換的開局，如 Swap2。
refusal-cannot_claim = 對手還有時間，現在不能判勝。
refusal-cannot_give_time = 開始計時後才能給對手（真人）加時，每局最多 20 次。
refusal-computer_plays_on = 電腦想繼續下。
refusal-early_pass = 開局結束前不能停一手。
refusal-empty_text = 沒有可傳送的內容。
refusal-engine_busy = 引擎佇列已滿，請一分鐘後再試。
refusal-no_engine = 引擎沒有執行，請稍後再試。
refusal-engine_quota = 你的引擎額度暫時用完了，請一分鐘後再試。
refusal-live_position = 引擎不分析正出現在計分對局中的局面。
refusal-no_engine_in_game = 與人對局時，引擎不提供協助。
refusal-forbidden = { $point } 是黑方禁手：{ $foul }。
refusal-game_in_progress = 對局還在進行。
refusal-game_over = 對局已結束。
refusal-has_own_rating = 此金鑰已有等級分，連結後會遺失。請反過來連結。
refusal-key_in_use = 這是你目前連線所用的金鑰。
refusal-name_taken = 這個名字已被佔用或保留，或與這樣的名字過於相像。
refusal-needs_clock = 快速配對和比賽都需要計時。
refusal-needs_key = 這需要 SSH 金鑰：訪客沒有帳號和等級分。
refusal-no_game = 對局還沒開始。
refusal-no_opponent = 對手已經離開。
refusal-no_puzzle = 沒有正在做的題。
refusal-no_such_game = 沒有這個編號的已結束對局。
refusal-no_such_key = 這不是你的金鑰。
refusal-no_such_player = 沒有叫這個名字的玩家。
refusal-no_such_lesson = 沒有這個編號的課。
refusal-no_such_puzzle = 沒有這題。請給出編號，或 finish、fork、fours、threats、defence、trap 之一。
refusal-nothing_to_practise = 沒有可練習的內容。失誤和錯過的勝機來自你復盤過的對局，其中沒有找到。
refusal-no_such_room = 沒有這個房間。
refusal-no_takebacks = 計分對局不能悔棋。
refusal-not_among_offers = { $point } 不在打點之中。
refusal-not_host = 只有房主可以這樣做。
refusal-not_in_room = 你不在房間裡。
refusal-not_offered = 本伺服器不提供此功能。
refusal-not_seated = 你在觀戰，不是對局者。
refusal-not_your_turn = 還沒輪到你。
refusal-nothing_to_answer = 沒有需要答覆的請求。
refusal-nothing_to_take_back = 你沒有可以悔的棋。
refusal-occupied = { $point } 已經有棋子了。
refusal-off_board = { $point } 不在棋盤上。
refusal-offer_pending = 還有一個請求等待答覆。
refusal-offer_too_soon = 你剛提過這個請求，請稍後再提。
refusal-outside_zone = { $point } 不在開局允許的陰影區域內。
    .typed = { $point } 不在開局允許的區域內。
refusal-paused = 對局已暫停，請稍候。
refusal-interrupted = 伺服器與大廳的連線中斷，請確認剛才的操作是否生效。
disconnected-interrupted = { refusal-interrupted }
refusal-player_busy = 對方正忙，請稍後再試。
refusal-private_room = 這個座位留給了別人，你可以觀戰。
refusal-room_full = 兩個座位都有人了，你可以觀戰。
refusal-self_challenge = 不能向自己挑戰。
refusal-stale_revision = 局面已變，請再看一下。
refusal-still_seated = 請先結束或退出你的對局和比賽。
refusal-bad_length = 擂台賽須為即時對局，時長 1 至 720 分鐘；輪次間隔為 1 分鐘至 60 天。
refusal-bad_result = 該輪的這一台沒有對局。
refusal-bad_rounds = 瑞士制為 1 至 50 輪，其他賽制不能指定輪數。
refusal-bad_moves = 這不是棋步清單。例如：h8 i9 g7
refusal-comment_too_long = 一個局面的註解和標記最多 12,000 位元組，已超出。
refusal-has_moves = 只能在沒有棋步的章節裡擺子。請新建章節。
refusal-last_chapter = 不能刪除最後一個章節。
refusal-no_longer_there = 剛剛有人刪除了它。
refusal-no_move_here = 這裡是起始局面，請先走到某一手。
refusal-no_such_study = 沒有這個研究，或者它是私密的。
refusal-not_holding_board = 只有擁有者或獲得棋盤的人才能修改。
refusal-not_owner = 只有研究的擁有者才能這樣做。
refusal-nothing_to_hide = 此局面之後沒有棋步。請先擺出答案，再退回起點。
refusal-nothing_to_undo = 沒有你能復原的修改。
refusal-solution_hidden = 擁有者隱藏了這裡一題的答案。
refusal-too_many_studies_open = 你的位址已開啟了多個大型研究，請先離開其中一個。
refusal-solve_alone = 解出這題之前不能使用引擎。
refusal-study_quota = 每個帳號最多 50 個研究，共 32 MiB。請先刪除一個。
refusal-study_too_large = 太大了：一個研究最多 500 章、8 MiB（約 50 萬手），共用棋盤最多 256 KiB。
refusal-study_writes_spent = 你的位址今天寫入研究的資料已達上限，請稍後再試。
refusal-too_large_to_copy = 超過了 64 KiB。請儲存為檔案後再匯入。
notice-study_closed = 研究已關閉。
system-has-board = { $name } 獲得了棋盤。
system-gave-board = { $name } 交回了棋盤。
system-solved = { $name } 解出了這題。
refusal-bad_start_time = 開賽時間不能早於現在，也不能晚於 60 天後。
refusal-bad_swap = 這樣會造成重複對陣或重複輪空，或其中一人未被編排。
refusal-entries_closed = 本比賽已截止報名。
refusal-no_bye = 瑞士制每人只能請假一次（含中途加入），且不能在最後一輪。
refusal-no_draft = 只能修改瑞士制的預排對陣，請先預排下一輪。
refusal-no_such_tournament = 沒有這個比賽。
refusal-not_eligible = 你不能參加本比賽：它僅限真人或機器人、設有參賽名單，或你已被移出。
refusal-not_entered = 該玩家不在本比賽中。
refusal-not_organiser = 只有主辦者可以這樣做。
refusal-round_in_progress = 本輪還在進行中。
refusal-too_few_players = 人數不足：開賽至少需要 3 人，每輪還須有未交過手的對手。
refusal-too_many_decisions = 本比賽的修改次數已達上限。
refusal-too_many_rounds = 輪數多於對手人數，需要更多玩家或更少輪數。
refusal-too_many_tournaments = 比賽太多了：你最多同時主辦 5 個、參加 20 個。
refusal-tournament_full = 一個比賽最多 256 人。
refusal-tournament_game = 比賽對局中不能這樣做。
refusal-tournament_over = 比賽已經結束。
refusal-tournament_paused = 比賽已暫停，請先恢復。
refusal-symmetric_offers = { $other } 與 { $one } 棋形相同：打點不能對稱。
refusal-too_fast = 太快了，請稍等。
refusal-too_long = 太長了：最多 { $limit } 個字元。
refusal-too_many_keys = 金鑰數量已達上限，請先刪除一個。
refusal-too_many_games = 你的位址發起的對局暫時已達上限，請稍後再試。
refusal-too_many_rooms = 房間數已滿，請加入現有的房間。
refusal-wrong_phase = 現在不能這樣選擇。
refusal-wrong_count = 打點數量須為 { $range }。

## Notices and system messages

notice-room_closed = 房間已關閉。
notice-seat_lost = 你不在時來了對手，房間已歸對方。
notice-tournament_bye = 本輪比賽你輪空。
notice-tournament_cancelled = 你的比賽在開賽前取消了。
notice-tournament_no_show = 你錯過了比賽對局。重新加入即可繼續參賽。
notice-tournament_over = 你的比賽已經結束，賽場裡有最終排名。
notice-tournament_removed = 主辦者已將你移出比賽。
notice-tournament_waiting = 你的比賽新一輪已開始，正短暫等待仍在其他對局中的選手。
system-joined = { $name } 入座了。
system-left = { $name } 離開了。
system-dropped = { $name } 斷線了。
system-returned = { $name } 回來了。
system-host = { $name } 成為房主。
system-won = { $one } 勝 { $other }（{ $reason }）。
system-drew = { $one } 與 { $other } 和棋（{ $reason }）。
system-declined = { $name } 拒絕了{ $kind ->
    [draw] 和棋
    [takeback] 悔棋
   *[rematch] 再來一局
}。
system-took-back = { $name } { $count ->
    [0] 撤回了一個選擇
   *[other] 悔了 { $count } 步棋
}。
system-gave-time = { $name } 給對手加了 15 秒。
notice-also_connected = 你有兩個連線：一個金鑰就是一位玩家。
system-renamed = { $old } 改名為 { $new }。
system-restarted = 伺服器已重新啟動，對局保持原樣。
system-not-counted = 等級分不變：戰勝同一對手每天只計三局。
system-not-recorded = 一手未下，這盤棋不儲存，也不計分。
system-weak-move = 這個局面正出現在一盤計分對局中，電腦這一手按 1 級來下。
offer-changed = 你輸入時對方的提議已改變，因此沒有作答。
notice-key_linked = 已有一個金鑰連結到此帳號。
notice-key_failed = 無法使用你的 SSH 金鑰，你現在是訪客。請改用 Ed25519 金鑰。
key-failed-advice = 無法使用你的 SSH 金鑰。本伺服器接受 Ed25519、ECDSA 和不超過 8192 位元的 RSA；可用 ssh-keygen -t ed25519 產生。
disconnected-key_removed = 此金鑰已從帳號中刪除。
paused = 對局暫停，計時停止：伺服器暫時無法{ $why ->
    [link] 連線大廳
   *[storage] 儲存
}。
unpaused = 對局繼續。
paused-at-login = 伺服器暫時無法{ $why ->
    [link] 連線大廳
   *[storage] 儲存
}，恢復後會立即讓你進入。
notice-challenge_declined = 你的挑戰被拒絕了。
notice-challenge_lapsed = 你的挑戰沒有得到回應。
notice-following = 已追蹤。對方也追蹤你之後，你們就是好友。
notice-not_following = 已取消追蹤。
notice-message_sent = 私訊已送到對方的收件匣。
notice-closed_to_watchers = 房主已關閉觀戰。
reason-five = { $length ->
    [3] 三
    [4] 四
    [6] 六
   *[5] 五
}子連珠
reason-foul = 黑方禁手
reason-passes = 雙方均停一手
reason-agreement = 雙方同意
reason-timeout = 對方超時
reason-full_board = 棋盤已滿
reason-resignation = 對方認輸
reason-abandoned = 對方棄局

## Names of things

title = 五子棋
title-your-turn = 輪到你了 - 五子棋
alert-challenge = 有人向你挑戰。
alert-opponent = 對手來了。
alert-game_started = 對局開始了。
alert-turn = 輪到你了。
alert-time = 你的時間不多了。
tab-board = 棋盤
tab-chat = 聊天
tab-info = 詳情
computer-short = 電腦
color-black = 黑方
color-white = 白方
color-random = 隨機
computer-name = 電腦（{ $level } 級）
room-of = { $host } 的房間
practice-of = { $host } 的練習
bot-name = { $name } [機器人]
guest-name = { $name }（訪客）
guest-seated = { $name } · 恢復碼 { $code }
guest-advice-short = 用 SSH 金鑰可保留名字和等級分。
guest-advice = 想保留名字並獲得等級分，請用 SSH 金鑰連線（執行 ssh-keygen）。
local-not-kept = 本次執行的內容不會儲存：資料夾被佔用或不可寫。
resume-line = 如果斷線：ssh -t { $destination } resume { $code }
    .typed = 如果斷線，請執行 ssh { $destination } plain，再輸入 resume { $code }
rule-freestyle = 無禁手
rule-standard = 標準
rule-renju = 連珠
opening-free = 自由開局
opening-pro = Pro
opening-swap2 = Swap2
opening-taraguchi10 = 塔拉山口-10
opening-soosyrv8 = 索索夫-8
opening-yamaguchi = 山口規則
opening-rif = 五手兩打
rated = 計分
strict = 嚴格
foul-overline = 長連
foul-double-four = 四四
foul-double-three = 三三
clock-none = 不計時
clock-per-move = 每步 { $seconds } 秒
clock-days = 每手 { $days } 天
pool-days = { $rule }（多日）
span-minutes = { $minutes }分
span-hours = { $hours }時{ $minutes }分
span-days = { $days }天{ $hours ->
    [0] {""}
   *[other] { $hours }時
}
time-left = 剩餘 { $span }。
preset-casual = 休閒
preset-tournament = 比賽
preset-renju = 連珠
preset-blitz = 快棋
preset-per_move = 每步 30 秒
preset-days = 多日對局
preset-custom = 自訂
activity-lobby = 在大廳
activity-waiting = 等待中
activity-playing = 對局中
activity-practising = 對電腦
activity-watching = 觀戰中
activity-at_table = 已入座

## Lobby

lobby-rooms = 房間
lobby-games = 對局
lobby-online = 線上（{ $count }）
lobby-more = 還有 { $count } 個
home-play = 下棋
home-learn = 學棋
home-watch = 觀戰
home-bots = 機器人
home-bot-free = 可以挑戰
home-computer = 和電腦下
home-computer-detail = 難度自選
home-quick_match = 快速配對
home-quick_match-detail = 與下一位來的人對局
home-friend = 邀請朋友
home-friend-detail = 私密房間
home-new_room = 建立房間
home-new_room-detail = 規則由你定
home-tournaments = 比賽
home-tournaments-detail = 參加或主辦
home-same_keyboard = 雙人對弈
home-same_keyboard-detail = 輪流用這個鍵盤
home-lesson = 課程
home-lesson-detail = { $done ->
    [0] 從這裡開始
   *[other] 已學 { $done } / { $count }
}
home-puzzles = 題目與研究
home-puzzles-detail = 按你的水準出題
home-best_game = 最佳對局
home-best_game-detail = 即時觀看
home-exhibition = 直播：電腦對電腦
home-level = { $level } 級
lobby-no-rooms = 還沒有房間。按 n 建立一個，或按 m 與下一位來的人配對。
    .typed = 還沒有房間。輸入 new 建立，match 等待配對，或 computer 和電腦下。
lobby-versus = { $one } 對 { $other }
lobby-host-waits = { $host } 正在等待
lobby-open = 有空位
lobby-private = 私密
lobby-yours = 你的座位
lobby-starting = 即將開始
lobby-playing = 對局中
lobby-over = 已結束
lobby-moves = { $count } 手
lobby-watchers = { $count } 人觀戰
lobby-nothing-to-watch = 請先選一個房間再觀戰。
welcome = 歡迎！雙方輪流落子，先在橫、豎或斜線上連成五子者勝。按 Enter 開始。
    .typed = 雙方輪流落子，先在橫、豎或斜線上連成五子的一方獲勝。
welcome-short = 先連成五子者勝。按 Enter 開始。

## Room

room-moves = 棋譜
room-no-moves = 還沒落子。
room-watchers = 觀戰：{ $names }
room-watchers-more = 觀戰（{ $count }）：{ $names }
room-no-watchers = 沒有人觀戰。
seat-free = 空位
seat-you-short = 你
seat-you = { $name }（你）
seat-away = { $seconds ->
    [0] 離線
   *[other] 離線 { $seconds } 秒
}
status-waiting = 等待對手。
status-waiting-host = 等待時可按 b 和電腦下。
    .typed = 等待時可輸入 computer 和電腦下。
status-waiting-watcher = 按 Enter 入座。
    .typed = 輸入 join 和房間代碼即可入座。
status-asking-host = 正在詢問 { $host } 是否準備好…{ $seconds } 秒
status-your-turn = 輪到你了（{ $color }）。
status-their-turn = 輪到 { $name }（{ $color }）。
status-thinking = 電腦正在思考…
    .typed = {""}
status-first-move = 用方向鍵移動後按 Enter，或直接點選交叉點。
    .typed = 輸入一個座標，例如 h8。
status-away = { $name } 斷線了，{ $seconds } 秒後可以判勝。
status-stopped = 雙方都回來之前不計時。
status-no-engine = 引擎沒有執行，正在等待。
status-wins = { $name } 獲勝（{ $reason }）。
status-draw = 和棋（{ $reason }）。
status-aborted = 對局已取消。
status-no-show = { $name } 未應戰，判負。
status-to-hall = 按 q 回到賽場，檢視接下來的安排。
    .typed = 輸入 leave 回到賽場，檢視接下來的安排。
status-first-turn-paired = { $left } 內不落子即判負。
status-away-paired = { $name } 不在線上，{ $seconds } 秒後判負。
status-rematch = 按 r 再來一局，按 q 離開。
    .typed = 輸入 rematch 再來一局，或 leave 離開。
status-offer = { $kind ->
    [draw] { $name } 提議和棋。
    [takeback] { $name } 請求{ $count ->
        [0] 收回一個選擇
       *[other] 悔 { $count } 步棋
    }。
   *[rematch] { $name } 想再來一局。
}
status-offer-sent = { $kind ->
    [draw] 你已提議和棋。
    [takeback] 你已請求{ $count ->
        [0] 收回一個選擇
       *[other] 悔 { $count } 步棋
    }。
   *[rematch] 你已邀請再來一局。
}
status-answer = 輸入 y 或 n，再按 Enter。
    .typed = 輸入 accept 同意，或 decline 拒絕。
status-answer-rematch = 按 r 同意。
    .typed = 輸入 accept 同意，或 decline 拒絕。
status-first-turn = { $seconds } 秒內不落子，對局將取消。
status-claim = 對手已停止下棋。輸入 :claim 判勝，或繼續等待。
status-claim-against = 你太久沒有操作，對手可以判勝。
status-passed = { $color }停了一手，再停一手即為和棋。
status-foul = 黑方禁手：{ $foul }
status-challenging = 等待 { $name } 接受挑戰…{ $seconds } 秒
status-private = 這是私密房間。把 ssh 指令發給朋友：多數終端機已自動複製，也可按住 Shift 選取。
    .typed = 這是私密房間。把下面的 ssh 指令發給朋友。
status-reviewing = 回看：第 { $shown } 手，共 { $count } 手。
status-reviewing-keys = 按 , 和 . 前後翻，Enter 返回。
invitation = ssh -t { $destination } join { $code }
challenge-banner = { $name } 向你挑戰：:accept 或 :decline（{ $settings }）
    .typed = { $name } 向你挑戰：{ $settings }。輸入 accept 或 decline。
status-opponent-left = 對手已離開。可以等下一位，或按 q 離開。
    .typed = 對手已離開。可以等下一位，或輸入 leave。
tap-again = 再點一次 { $point } 落子。
typed-point = 按 Enter 下在 { $point }，Esc 取消。
typed-start = 輸入座標，如 h8；繼續打字則是聊天。
typed-local = 輸入座標，如 h8。Esc 清除。
not-a-point-local = 這不是座標（如 h8）。
not-a-point = 這不是座標（如 h8）。聊天請按 Tab。
keyboard-layout = 座標和快速鍵需要用拉丁字母鍵盤配置。
paste-ignored = 已忽略貼上的文字。聊天請先按 Tab。
    .typed = 一次收到了多行，已忽略。

## Openings

opening-place = { $you ->
    [yes] 輪到你：
   *[no] 輪到 { $name }：
}{ $zone }下第 { $number } 手（{ $color }）。
zone-anywhere = 在任意位置
zone-center = 在天元
zone-inside = 在陰影的 { $side }x{ $side } 之內
    .typed = 在中央 { $side }x{ $side } 之內
zone-outside = 在中央 { $side }x{ $side } 之外
opening-swap2-opener = 先擺三子開局，再由對方選擇黑白。
opening-swap2-two = 再擺兩子，然後由開局方選擇黑白。
opening-choose = { $you ->
    [yes] 輪到你：選擇黑白。
   *[no] { $name } 正在選擇黑白。
}
opening-choose-or-add = { $you ->
    [yes] 輪到你：選擇黑白，或再擺兩子。
   *[no] { $name } 正在選擇黑白，也可能再擺兩子。
}
opening-choose-or-offer = { $you ->
    [yes] 輪到你：選擇第五手的下法。
   *[no] { $name } 可以下第五手、交換，或給出十個打點。
}
opening-count = { $you ->
    [yes] 輪到你：指定黑方第五手的打點數量。
   *[no] { $name } 正在指定打點數量。
}
opening-count-why = 打點越多對白方越有利，之後對方可以交換。
opening-counted = { $name } 指定了 { $count } 個打點。
opening-rif-next = 白方下第四手，然後黑方給出兩個打點。
opening-soosyrv-next = 白方下第四手並指定打點數量，之後可再次交換。
opening-offer = { $you ->
    [yes] 輪到你：給出 { $count } 個打點。
   *[no] { $name } 正在給出 { $count } 個打點。
}
opening-pick = { $you ->
    [yes] 輪到你：從 { $count } 個打點中選一個作為黑方第五手，然後你下第六手。
   *[no] { $name } 正從 { $count } 個打點中選擇黑方第五手。
}
opening-offering = 標出 { $due } 個互不對稱的打點：已有 { $count } 個。
opening-offering-keys = Enter 標記或取消，Esc 返回。
    .typed = 輸入座標，每行一個。再次輸入同一個即取消。
opening-classic = 開局：{ $name }。
opening-name = { $code } { $code ->
    [D1] 寒星
    [D2] 溪月
    [D3] 疏星
    [D4] 花月
    [D5] 殘月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峽月
    [I3] 恆星
    [I4] 水月
    [I5] 流星
    [I6] 雲月
    [I7] 浦月
    [I8] 嵐月
    [I9] 銀月
    [I10] 明星
    [I11] 斜月
    [I12] 名月
   *[I13] 彗星
}
opening-took = { $name } 選擇了{ $color }。
choice-keep = 仍為{ $color }，下第 { $number } 手
choice-swap = 交換：改為{ $color }
choice-take-and-play = 交換：改為{ $color }，下第 { $number } 手
choice-stay = 仍為{ $color }
choice-add-two = 再擺兩子，由對方選擇
choice-offer = 仍為黑方，給出 { $count } 個打點
choice-count = { $count ->
    [1] 1 個打點：黑方直接落子
   *[other] { $count } 個打點
}
move-pass = 停著

## Chat and prompt

chat = 聊天
chat-lobby = 大廳聊天
chat-placeholder = 在這裡聊天（Tab）
shortcut-waits = { $key } …… 繼續打字則是聊天。
chat-older = 聊天（下面還有 { $count } 條）
chat-delayed = 聊天（棋手賽後才能看到）
prompt-unknown = 未知指令。按 ? 檢視清單。
    .typed = 未知指令。輸入 help 檢視清單；聊天請輸入 say 和內容。
prompt-new-name = 請同時輸入新名字，如 :name 小鶴。
prompt-needs-code = 請同時輸入代碼，如 :join K7QF。
prompt-needs-name = 請寫出對方的名字，如 :challenge 小鶴。
prompt-lobby-only = 這只能在大廳裡使用。
prompt-title = 指令

## Footer

key-settings = 設定
key-step-back = 後退
key-step-on = 前進
key-numbers = 手數
key-replay = 重播
key-page = 翻頁
key-rule = 規則
key-profile = 資料
key-games = 對局
key-bots = 人或機器人
key-everyone = 我的或全部
key-more = 更多
key-commands = 指令
key-accept = 同意
key-decline = 拒絕
key-history = 回看
key-challenge = 挑戰
key-mark = 標記
key-pick = 選擇
key-play = 開始
key-sit = 入座
key-return = 返回
key-watch = 觀戰
key-new = 建房
key-computer = 電腦
key-match = 配對
key-chat = 聊天
key-help = 說明
key-quit = 退出
key-move = 移動
key-place = 落子
key-menu = 選單
key-leave = 離開
key-rematch = 再來
key-send = 傳送
key-back = 返回
key-run = 執行
key-complete = 補全
key-cancel = 取消
key-choose = 確定
key-change = 更改
key-start = 開始
key-scroll = 捲動
key-close = 關閉

## Dialogs

form-new = 建立房間
form-computer = 和電腦下
form-position = 從這裡續下
form-quick = 快速配對
form-replaces = 這會結束你和電腦未下完的對局。
form-challenge = 挑戰 { $name }
form-send = 挑戰
form-create = 建立
form-play = 開始
form-find = 尋找對局
field-name = 名稱
field-color = 你執
field-level = 難度
field-preset = 類型
field-private = 誰能加入
field-rated = 計分
value-rated = 是
value-unrated = 否
field-details = 詳細設定
field-rule = 規則
field-opening = 開局
field-clock = 計時
field-width = 寬度
field-height = 高度
field-length = 連子數
field-fouls = 禁手
value-public = 任何人
value-private = 憑代碼
value-hidden = 收起
value-shown = 展開
value-marked = 標出且不能下
value-strict = 不標出，下了判負
about-standard = 恰好五子才算，長連不算。
about-renju = 黑方不能下三三、四四或長連。
about-freestyle = 連成 { $length } 子或更多即勝。
about-free = 從第一手起可下在任意位置。
about-pro = 黑方首手下天元，第三手須在中央 5x5 之外。
about-swap2 = 一方擺三子，另一方選擇黑白。
about-taraguchi10 = 前五手每手之後都可以交換黑白。
about-soosyrv8 = 擺三子後可交換；第四手後指定打點數量，可再次交換。
about-yamaguchi = 開局方擺三子並指定打點數量，對方可交換。
about-rif = 擺三子後可交換，黑方第五手給出兩個打點。
value-black = 黑方（先行）
value-level = { $level ->
    [1] 1，初次
    [2] 2，入門
    [3] 3，休閒
    [4] 4，愛好者
    [5] 5，棋社水準
    [6] 6，強手
    [7] 7，高手
    [8] 8，大師
    [9] 9，冠軍
   *[other] { $level }，全力
}
missed-title = 你不在的時候
missed-replay = 重播這局
menu-title = 對局
menu-back = 回到棋盤
menu-resign = 認輸
menu-abort = 取消對局
menu-claim = 判勝
menu-draw = 提議和棋
menu-takeback = 悔棋
menu-give-time = 給對手加 15 秒
menu-pass = 停一手
menu-accept = 同意請求
menu-decline = 拒絕請求
menu-numbers = 顯示或隱藏手數
menu-open = 允許任何人觀戰
menu-close = 關閉觀戰
menu-rematch = 再來一局
menu-computer = 先和電腦下
menu-invite = 複製邀請指令
menu-put-aside = 暫時擱置
menu-step-out = 到大廳等待
menu-leave = 離開房間
menu-help = 說明
resign-title = 認輸嗎？
resign-body = { $color }將輸掉這一局。
resign-yes = 是，認輸
resign-no = 不，繼續下
leave-title = 離開對局嗎？
leave-body = 現在離開就算認輸。
leave-yes = 是，認輸並離開
leave-body-abort = 現在離開會取消對局，不分勝負。
leave-yes-abort = 是，離開
challenge-title = 收到挑戰
challenge-body = { $name } 向你挑戰：{ $settings }。
challenge-first = 你先行。
challenge-second = 對方先行。
challenge-accept = 接受
challenge-decline = 拒絕
playing-title = 你的對局
playing-none = 你沒有進行中的對局。
playing-anyone = 任何人
playing-mine = 輪到你
playing-mine-offer = 輪到你，有提議
playing-by-code = 憑房間碼
playing-theirs = 輪到對方
playing-offer = 有提議
playing-not-begun = 等待中
playing-no-next = 其他對局都沒有輪到你。
playing-due = 有 { $count } 局輪到你：按 ]。
    .typed = 有 { $count } 局輪到你：輸入 next。
playing-deadline = 截止 { $date }。
playing-all = 全部 { $count } 局：a
playing-how = 想下多日對局，挑戰別人或建房時選「多日對局」。
    .typed = 想下多日對局，請用天數計時，如：challenge 名字 3d
holiday-title = 休假
holiday-end = 結束休假
holiday-on = 你的計時暫停到 { $until }。今年還剩 { $days_left } 天假期。
holiday-off = 你沒有在休假。今年還剩 { $days_left } 天假期。
notes-text = 你的筆記：{ $text }
notes-line = 若 { $first }，則 { $rest }
notes-none = 這局沒有筆記和條件著法。
notes-title = 你的筆記
notes-odd-line = 請以你自己的一手結束這條變化，再按 v。
try-title = 試下
try-footnote = 為雙方落子。別人看不到，引擎也不參與。輪到對手時，按 v 把這條變化存為條件著法。
try-keep = 存為條件著法
status-days-open = 不論你是否在線上，它都會保留 { $span }。
status-days-challenging = 等待 { $name } 接受挑戰。
status-days-first = { $span }內不落子，對局作廢。
status-days-leave = 你可以離開，對局會等你。
menu-withdraw = 撤回挑戰
menu-try = 試下
menu-conditional = 新增條件著法
menu-clear-conditional = 清除條件著法
menu-note = 寫私人筆記
key-next-game = 下一局
key-try = 試下
key-keep = 儲存
key-study = 研究
key-done = 完成
key-comment = 註解
key-engine = 引擎
key-chapter = 章節
key-explore = 開局庫
key-prove = 算殺
key-message = 私訊
players-title = 線上玩家
players-filter = 輸入名字搜尋
players-none = 沒有符合的其他玩家。關閉後按 b 和電腦下，或按 n 建立房間。
ready-check-title = 對手來了
ready-check-body = 準備好了嗎？{ $name } 已在你的房間入座，還會等 { $seconds } 秒。
ready-check-banner = 對手來了！請打完，或按 Esc。
ready-check-yes = 好，開始對局
ready-check-no = 不，讓出座位

## Account, history and rankings

main-title = 選單
main-new = 建立房間
main-players = 線上玩家
main-games = 歷史對局
main-leaderboard = 排行榜
main-profile = 我的資料
main-name = 改名
main-keys = 我的金鑰和裝置
keys-title = 金鑰
keys-body = 以下每個金鑰都會登入為 { $name }。
keys-this = 目前
keys-link = 連結另一台裝置
keys-remove-title = 刪除這個金鑰嗎？
keys-remove-body = { $key } 將不能再登入你的帳號。
keys-remove-yes = 是，刪除
keys-remove-no = 不，保留
link-title = 連結另一台裝置
link-body = 請在十分鐘內在另一台裝置上輸入 :link { $code }。代碼只能用一次，使用者將獲得你的帳號。
close = 關閉
games-everyone = 最近的對局
games-mine = 我的對局
games-of = { $name } 的對局
games-none = 還沒有下完的對局。關閉後按 b 和電腦下一局。
    .typed = 還沒有下完的對局。輸入 computer 下一局。
games-page = 第 { $page } 頁
leaderboard-title = 排行榜：{ $rule }
leaderboard-bots-title = 機器人排行榜：{ $rule }
leaderboard-none = 此規則下還沒有計分對局。在大廳按 m，選擇計分的比賽或連珠。
    .typed = 還沒有計分對局。輸入 match standard swap2 rated。
leaderboard-provisional = ? 表示暫定等級分
game-count = { $count } 局
profile-joined = { $date } 加入
profile-results = 與人對局：{ $wins } 勝，{ $draws } 和，{ $losses } 負
profile-level = { $level ->
    [0] 還沒贏過電腦
   *[other] 戰勝過的最高電腦難度：{ $level }
}
profile-score = 你對此人的比分：{ $score }
profile-puzzles = 題目：{ $count } 題，等級分 { $rating }；衝刺最好成績 { $rush }
profile-weak = 需要練習：{ $themes }
profile-rating = { $rule }：{ $rating }，{ $games }
profile-unrated = 還沒有計分對局。比賽和連珠類型可以計分。
stats-online = 線上棋手：{ $count }
stats-today = 今日結束的對局（UTC）：{ $count }
stats-in-all = 累計對局：{ $count }
replay-title = 對局 { $id } · { $date }
replay-export = 儲存棋譜：ssh { $destination } export { $code }
replay-place = 第 { $shown } 手，共 { $count } 手
replay-placed = { $name } 下在 { $point }。
replay-passed = { $name } 停了一手。
replay-adds-two = { $name } 選擇再擺兩子。
replay-offers = { $name } 給出了這些打點。

## Help

help-title = 說明
help-more = 更多
help-home =
    # 大廳裡
    ↑ ↓、Enter|選擇一行。房間有空位就入座，否則觀戰
    @← →|跳到「下棋」或房間清單
    b|和電腦下
    @m、f、n|快速配對；邀請朋友；建立公開房間
    @c|比賽：參加、觀看或主辦
    u、y|入門課、題目和分析棋盤；研究
    @w|觀看顯示的對局，即使有空位也不入座
    t|跟看最佳對局，結束後看下一局
    @p|線上玩家：挑戰、封鎖或檢舉
    g、i|歷史對局；我的資料
    @a、]|你的多日對局；下一個輪到你的對局
    @o、e|好友；收件匣
    @l|排行榜
    s、z|設定；語言
    @Esc|包含以上各項的選單
help-room =
    # 棋盤上
    方向鍵、Enter|移動游標並落子（也可用空白鍵或點選）
    h8、Enter|輸入座標並落子
    Esc|選單：和棋、悔棋、停一手、認輸、離開
    !|對電腦時的提示
    +|給對手加 15 秒
    @u、]|多日對局中：試下；去下一局
    , . #|前後翻看棋步；顯示手數
    r、v、s|對局結束後：交換黑白再來一局；復盤；共用棋盤
help-replay =
    # 重播時
    ← →、Home、End|逐手翻看；跳到開頭或結尾
    v|請引擎復盤
    n、t|復盤中：下一個失誤；轉折點
    c|從這裡和電腦或朋友續下
    m|逐個重下自己的失誤
    p|演示引擎的變化
    a、y|從這裡試下；把對局存為研究
    {"#"}|顯示手數
help-analysis =
    # 分析棋盤上
    方向鍵、Enter|為任一方落子（也可輸入座標或點選）
    , .|退一手；再進一手
    !|下引擎的最佳一手
    % @ y|開局庫；尋找必勝；存為研究
    v|從這裡和電腦或朋友續下
    x、z|更換規則；清空棋盤
help-try =
    # 試下
    方向鍵、Enter|為任一方落子，也可輸入座標
    , .|前後翻看
    v|輪到對手時，把這條變化存為條件著法
help-puzzle =
    # 做題時
    方向鍵、Enter|落子（也可輸入座標或點選）
    !|提示：依次給出思路、棋子、落點和答案
    ← →、Enter|結束後：逐手看答案；繼續
help-lesson =
    # 入門課裡
    方向鍵、Enter|按要求落子（也可輸入座標或點選）
    Enter|答對後進入下一步
help-dialog =
    # 這個視窗裡
help-general =
    # 任何地方
    @Tab|在大廳或房間裡進出聊天。直接打一句話也會進入聊天
    Shift-Tab|在小螢幕上檢視對局詳情
    : 或 /|輸入座標或指令，並列出各個指令
    ?、q、Ctrl-C|本說明；返回或退出；斷開連線
    # 玩法
    黑方先行，雙方輪流在任意空點落子。先在橫、豎或斜線上連成五子者勝。棋盤下滿為和棋。
    # 規則
    無禁手|連成五子或更多即勝。
    標準|恰好五子才算，六子及以上不算。
    連珠|黑方須恰好五子，且不能下三三、四四或長連（六子及以上）。禁手點標為 ×。嚴格房間不標出，下了禁手判負。
    Pro|第一手下天元，第三手須在中央 5x5 之外。
    Swap2|一方擺三子。另一方選擇黑白，或再擺兩子後讓對方選擇。
    塔拉山口-10|第一至五手依次下在逐漸擴大的中央方框內，每手之後對方都可交換。第五手黑方也可改為給出十個打點，由白方保留一個。
    索索夫-8|開局方在中央擺三子，對方可交換。白方下第四手並指定至多八個打點，對方可再次交換。黑方給出打點，由白方保留一個。
    山口規則|同上，但打點數量由開局方擺三子時指定，只有一次交換。
    五手兩打|同上，只有一次交換，打點固定為兩個。
    計時|10+5 表示每方十分鐘，每步加五秒。超時判負。
    # 指令

## Verbs. The help lists them from the table in client/verbs.rs.

verb-join = 憑代碼入座
verb-computer = 和電腦下
verb-new = 建立房間
verb-match = 與下一位來的人配對
verb-players = 線上玩家
verb-watch = 觀戰
verb-challenge = 邀請某人。後面可加條件，如 3d 表示每手三天
verb-playing = 你的對局，最緊急的在前
verb-next = 去下一個輪到你的對局
verb-holiday = 暫停你在多日對局中的計時；0 表示結束
verb-if = 設定條件著法，如 if h9 i10；不帶著法則清除
verb-note = 檢視或寫下本局的私人筆記，輸入 - 清除
verb-tournaments = 列出比賽
verb-tournament = 前往賽場，或在賽場中操作：join、bye、start
verb-organise = 建立比賽，如：organise swiss rounds=5 renju
verb-explore = 這些棋步之後有人下過什麼
verb-studies = 列出你的研究和公開的研究
verb-study = 開啟或建立研究：study 對局、study new 棋步
verb-try = 從這個局面試下，不用引擎
verb-friends = 你追蹤的人
verb-follow = 追蹤某人。互相追蹤即為好友
verb-unfollow = 取消追蹤
verb-message = 發私訊
verb-inbox = 你的私訊、挑戰和對局結果
verb-friends-only = 只接收好友的私訊和挑戰，或恢復為所有人
verb-draw = 提議和棋
verb-takeback = 請求悔棋
verb-rematch = 交換黑白再來一局
verb-accept = 同意請求或挑戰
verb-decline = 拒絕請求或挑戰
verb-pass = 停一手。連續兩次停著為和棋
verb-abort = 在雙方都落子之前取消對局
verb-claim = 對手停止下棋時判勝
verb-invite = 複製邀請朋友來這個房間的指令
verb-moretime = 給對手加 15 秒
verb-resign = 認輸
verb-name = 改名
verb-keys = 檢視、刪除 SSH 金鑰，或連結另一台裝置
verb-link = 把本裝置的金鑰加入給出代碼的帳號
verb-resume = 訪客憑此回到座位
verb-ignore = 封鎖某人的聊天和挑戰
verb-unignore = 取消封鎖
verb-language = 選擇語言
verb-report = 向管理員檢舉
verb-delete-account = 刪除名字、金鑰和等級分
verb-games = 你或某人的歷史對局
verb-profile = 你或某人的等級分和戰績
verb-leaderboard = 排行榜
verb-stats = 線上人數和對局數
verb-hint = 對電腦時提示一手好棋
verb-review = 引擎復盤已結束的對局
verb-tv = 跟看最佳對局
verb-replay = 按編號重播已結束的對局
verb-analyze = 分析棋盤
verb-puzzle = 題目：任意一題、按編號，或按主題如 fork
verb-rush = 三分鐘內盡量多做題
verb-missed = 把你錯過的勝機做成題目
verb-daily = 每日一題
verb-lesson = 繼續上課
verb-course = 列出所有課
verb-learn = 各種題目
verb-help = 按鍵和規則
verb-settings = 主題、顏色、滑鼠和按鍵
verb-leave = 離開房間
verb-quit = 退出伺服器
argument-room = 房間
    .typed = 代碼
argument-name = 名字
argument-code = 代碼
argument-report = 名字 原因
argument-game = 對局
argument-moves = 棋譜
argument-number = 編號
argument-puzzle = 編號|主題
argument-text = 內容
argument-message = 名字 內容
argument-days = 天數
argument-terms = 條件
argument-language = 語言

## Reviews, analysis, puzzles and the exhibition

assisted = 有輔助
exhibition = 表演賽
status-exhibition = 表演賽：電腦在和自己下。
status-review = 按 v 讓引擎復盤。
    .typed = 輸入 review 讓引擎復盤。
status-level = { $level } 級更適合你：按 b。
    .typed = { $level } 級更適合你：輸入 computer。
main-watch-best = 跟看最佳對局
learn-daily = 今日{ $tier ->
    [0] 簡單
    [1] 中等
   *[other] 困難
}題（{ $rating }）
learn-done = { $name }（已做）
learn-puzzles = 適合你的題目
learn-themes = 按主題練習
learn-rush = 三分鐘衝刺
learn-missed = 你錯過的勝機
theme-finish = 一錘定音
theme-finish-hint = 你有一排棋子就快成了。
theme-fork = 雙重威脅
theme-fork-hint = 一手棋可以同時形成兩個威脅。
theme-fours = 連續衝四
theme-fours-hint = 每手都衝四，讓對手只能防守。
theme-threats = 連續進攻
theme-threats-hint = 只靠衝四不夠，要用上活三或做棋。
theme-defence = 唯一防點
theme-defence-hint = 想一想：如果輪到對手，會怎樣取勝？
theme-trap = 抓禁手
theme-trap-hint = 衝一個黑方只能在禁手點防的四。
theme-score = { $theme }{ $tried ->
    [0] {""}
   *[other] （{ $solved } / { $tried }）
}
training-own = 來自你的對局
training-step = 第 { $number } / { $count } 步
training-hint = 給個提示
training-improve = 實戰是 { $fault }。請找出更好的一手。
training-defend = 找出唯一不輸的一手。
training-missed-win = 你在這裡有必勝的下法，請找出來。
training-not-better = { $tried } 不夠好，再試一次。
training-reason = 關於 { $at }：{ $remark }
hint-stones = 注意 { $stones }。
hint-close = 要靠近其他棋子。
hint-point = 試試 { $points }。
rush-score = 做對 { $solved } · 做錯 { $missed } / { $most }
rush-over = 衝刺結束：做對 { $solved } 題，最好成績 { $best } 題。
solution-start = 初始局面。
solution-step = { $number } / { $count }：{ $color } { $at }{ $does ->
    [five] {" "}連成五子。
    [open_four] {" "}形成擋不住的四。
    [four_three] {" "}形成四三。
    [four] {" "}衝四。
    [blocks] {" "}擋住衝四。
    [double_three] {" "}形成雙活三。
    [open_three] {" "}形成活三。
    [quiet] {" "}做棋。
   *[other] 。
}
puzzle-swing = 題目等級分 { $rating }（{ $change }），連對 { $streak }。{ $why ->
    [new] 起初變動較大，以便盡快找到你的水準。
    [harder] 高於你等級分的題，做對加得多，做錯扣得少。
   *[easier] 低於你等級分的題，做對加得少，做錯扣得多。
}
menu-hint = 提示一步好棋
menu-assist = 標出或不標出威脅
menu-review = 復盤
hint = 可以下 { $best }。
hint-not-now = 只有對電腦、開局之後且輪到你時才有提示。
standing-won = { $color }必勝。
standing-ahead = { $color }佔優：{ $percent }%。
standing-level = 局面均衡。
setting-assist = 標出威脅
setting-assist-about = 對電腦時標出活三和四，並顯示形勢。這樣的對局記為有輔助。
plain-needs-screen = 這需要全螢幕介面。
plain-training-words = 請輸入座標，或 hint（提示）、solution（答案）、next（繼續）、board（棋盤）、stones（棋子）、close（關閉）。
plain-analysis-words = 分析棋盤。輸入座標，或 undo、prove、explore、board、stones、close。
proof-fours = { $color }連續衝四勝：{ $line }
proof-threats = { $color }連續進攻勝：{ $line }
proof-neither = { $color }沒有連續衝四勝，也沒有連續進攻勝。
proof-no-fours = { $color }沒有連續衝四勝；連續進攻勝未找到，也未能排除。
proof-unknown = { $color }的必勝未找到，也未能排除。
plain-closed = 已關閉。
plain-try-words = 試下，不用引擎。請輸入座標，或 undo（退一手）、board（棋盤）、stones（棋子）、close（關閉）。
command-review = 用引擎復盤已結束的對局
key-review = 復盤
key-hint = 提示
key-follow = 追蹤
key-days = 多日
key-join = 參賽
key-open = 開啟
key-view = 切換
key-round = 輪次
friends-title = 好友
friends-none = 你還沒有追蹤任何人。按 f 並輸入名字。
    .typed = 你還沒有追蹤任何人。請輸入 follow 和名字。
friends-one-way = ? 表示對方還沒有追蹤你
friend-offline = 離線
friend-line = { $name }：{ $state }，比分 { $score }
friend-line-one-way = { $name }（未追蹤你）：{ $state }，比分 { $score }
friends-only-on = 現在只有好友能給你發私訊和挑戰。
friends-only-off = 現在任何人都能給你發私訊和挑戰。
friends-only-set = 只接收好友的私訊和挑戰
friends-only-unset = 接收任何人的私訊和挑戰
player-message = 發私訊
player-follow = 追蹤
player-unfollow = 取消追蹤
inbox-title = 收件匣
inbox-none = 收件匣是空的。
inbox-unread = 收件匣有 { $count } 則未讀：在大廳按 e。
    .typed = 收件匣有 { $count } 則未讀：輸入 inbox。
inbox-nobody = 已刪除帳號的玩家
inbox-message = { $name }：{ $text }
inbox-follow = { $name } 追蹤了你。
inbox-paired = 你與 { $name } 的比賽對局已開始（{ $room }）。
inbox-placed = 你在比賽 { $code } 中名列第 { $rank }（共 { $players } 人）。
inbox-hall = 前往賽場
inbox-accepted = { $name } 接受了你的挑戰（{ $room }）。
inbox-declined = { $name } 拒絕了你的挑戰。
inbox-lapsed = 你和 { $name } 的對局已作廢，沒有結果。
inbox-won = 你戰勝了 { $name }：{ $reason }（{ $game }）。
inbox-lost = 你輸給了 { $name }：{ $reason }（{ $game }）。
inbox-drew = 你與 { $name } 和棋：{ $reason }（{ $game }）。
inbox-open = 去看對局
inbox-reply = 回覆
inbox-back = 返回收件匣
prompt-needs-message = 請給出名字和內容，如 :message calm-heron 你好
prompt-needs-days = 請給出天數，如 :holiday 7。0 表示結束休假。
key-next = 下一個
key-retry = 重下
key-next-fault = 下一失誤
key-line = 變化
key-turning-point = 轉折
key-analyse = 分析
key-best = 最佳
key-play-on = 續下
key-solution = 答案
verdict-good = 正常
verdict-inaccuracy = 緩手
verdict-mistake = 失誤
verdict-blunder = 敗著
verdict-missed_win = 漏殺
review-next = 下一個失誤
review-retry = 從失誤中學習
review-try = 按 m 試著找出更好的下法。
review-turn = 轉折點
review-line = 演示變化
analysis-refused = 按 ! 再問一次引擎。
review-title = 復盤
review-progress = 正在復盤：{ $done } / { $count } 手…
review-move = { $number }. { $color } { $at }：{ $verdict }
review-chances = （黑方 { $percent }%）
review-chart = 黑方勝率
review-turned = 這是全局的轉折點。
review-turning-point = 轉折點在第 { $number } 手。
review-faultless = 引擎沒有發現失誤。
attack-win = { $kind ->
    [five] 在 { $at } 連五
    [open_four] 在 { $at } 活四取勝
    [four_three] 在 { $at } 四三取勝
    [double_three] 在 { $at } 雙三取勝
    [fours] 從 { $at } 起連續衝四取勝
   *[threats] 從 { $at } 起連續進攻取勝
}
attack-threat = { $kind ->
    [five] 連五
    [open_four] 活四
    [four_three] 四三
    [double_three] 雙三
    [four] 衝四
   *[open_three] 活三
}
remark-foul = 這是禁手，應下 { $best }。
remark-leaves = 沒有應對 { $from }–{ $to } 的{ $row }，應下 { $best }。
remark-allows = 這讓{ $color }可以{ $win }。下 { $best } 更好。
remark-had = { $color }本可以{ $win }。
remark-makes = { $best } 更好：它形成{ $threat }，能保持進攻。
remark-stops = 現在{ $color }可以在 { $best } 形成{ $threat }。應當先佔住這一點。
remark-invites = 這讓{ $color }先在 { $at } 用{ $threat }進攻。{ $best } 更好。
remark-concedes = { $color }現在可以從 { $at } 開始，借助 { $stones } 進攻。{ $best } 更好。
remark-prepares = { $best } 更好：它能借助 { $stones } 準備進攻。
remark-far = 這手離其他棋子太遠，既不能連子也不能防守。{ $best } 更好。
review-accuracy = 準確率：黑方 { $black }%，白方 { $white }%。
review-accuracy-of = 準確率 { $percent }%
remark-better = 下 { $best } 更好。
remark-withheld = 這個局面正出現在一盤計分對局中，更好的著法請稍後再看。
analysis-title = 分析棋盤
analysis-to-move = 輪到{ $color }
analysis-depth = 深度 { $depth }{ $more }
analysis-line = 變化：{ $line }
analysis-other = 或：{ $line }
analysis-wins = 必勝
analysis-loses = 必敗
analysis-prove = 尋找必勝（算殺）
analysis-footnote = 替雙方落子，或貼上棋譜。較好的選點上標有勝率（百分比）。
analysis-play-on = 從這裡續下
from-position = 從第 { $count } 手起
field-opponent = 對手
field-friend = 對方名字
value-friend = 朋友
value-computer = 電腦
value-any-friend = 留空則用邀請碼
analysis-best = 下引擎的選點
analysis-clear = 清空棋盤
analysis-rule = 更換規則
analysis-unreadable = 這不是棋譜，例如：renju h8 i9 g7
analysis-illegal = 第 { $number } 手：{ $why }
puzzle-title = 第 { $number } 題
puzzle-daily-title = 每日一題（第 { $number } 題）
puzzle-side = 你是{ $color }
puzzle-rating = 難度 { $rating }
puzzle-record = 題目等級分 { $rating }，連對 { $streak } 題。
puzzle-ask = 找出必勝走法：{ $count } 手即可。
puzzle-go-on = 正確。{ $color }應 { $answer }，繼續。
puzzle-slower = 這樣也能贏，但慢了。{ $color }應 { $answer }，繼續。
lesson-answer = 答案：{ $points }。
puzzle-refuted = { $tried } 會被 { $answer } 防住，再試試。
puzzle-solved = 做對了！按 Enter 繼續。
    .typed = 做對了！輸入 next 繼續。
lesson-title = 第 { $number } / { $count } 課：{ $name }
lesson-missed = 不是這裡。試試標出的點。
    .typed = 不是這裡。試試 { $points }。
lesson-five = 連成五子
lesson-five-1 = 橫、豎或斜線上連成五子即勝。請連成五子。
lesson-five-1-done = 五子連成了。按 Enter 繼續。
    .typed = 五子連成了。輸入 next 繼續。
lesson-five-2 = 斜線也算，最後一子也可以下在中間。請連成五子。
lesson-five-2-done = 別忘了看斜線：它最容易被忽略。
lesson-four = 衝四
lesson-four-1 = 再下一子就成五的棋形叫「四」。把你的三變成四。
lesson-four-1-done = 白方必須立刻擋，所以先手還在你這裡。
lesson-four-2 = 白方有一個中間帶空的四。請擋住它。
lesson-four-2-done = 擋住了。每手之前都先看對手有沒有四。
lesson-open-four = 活四
lesson-open-four-1 = 你的三兩端都空著。請在任一端加一子。
lesson-open-four-1-done = 這是活四：白方擋住一端，你就在另一端成五。
lesson-open-four-2 = 帶空的三也一樣。請做成活四。
lesson-open-four-2-done = 活四是擋不住的。
lesson-three = 活三
lesson-three-1 = 再下一子就成活四的棋形叫「活三」。請做一個活三。
lesson-three-1-done = 白方必須應，否則就輸了。
lesson-three-2 = 現在白方有活三。請擋住一端。
lesson-three-2-done = 很好。它最多只能成為擋得住的四。
lesson-three-3 = 這個三帶空，同樣危險。請防住它。
lesson-three-3-done = 下在空裡或任一端都可以。
lesson-double-three = 雙活三
lesson-double-three-1 = 一個威脅容易防，所以要一手做出兩個。找出形成雙活三的一點。
lesson-double-three-1-done = 白方擋住一個，另一個就成活四。
lesson-double-three-2 = 找出你的兩個活二相交的點。
lesson-double-three-2-done = 兩個活二指向同一點，就是潛在的雙活三。
lesson-four-three = 四三
lesson-four-three-1 = 更強的是一手同時形成衝四和活三。請找出來。
lesson-four-three-1-done = 白方必須擋四，來不及防三。
lesson-four-three-2 = 做出四三，並一直下到連五。
lesson-four-three-2-done = 衝四、活四、連五。多數對局都這樣結束。
lesson-stop-forks = 預防雙重威脅
lesson-stop-forks-1 = 白方還沒有三，但一手就能做出兩個。請先佔住那一點。
lesson-stop-forks-1-done = 雙重威脅必須在形成之前防住。
lesson-stop-forks-2 = 白方再下一手就是四三。請佔住那一點。
lesson-stop-forks-2-done = 每一手都問問自己：對手最想下在哪裡？
lesson-fours = 連續衝四勝
lesson-fours-1 = 只要讓白方騰出手，白方的活三就能獲勝。請每手都衝四，直到連五。
lesson-fours-1-done = 每個衝四都逼對手應，並為下一個衝四留下棋子。
lesson-fours-2 = 這是實戰中的局面。先衝一個能引出下一個衝四的四。
lesson-fours-2-done = 棋手稱之為 VCF：連續衝四勝。
lesson-threats = 連續進攻勝
lesson-threats-1 = 活三同樣能逼對手應。請用活三和衝四取勝。
lesson-threats-1-done = 和衝四不同，活三有幾種防法：每一種都要能贏。
lesson-threats-2 = 再來一題：每手都要有威脅，目標是做出雙重威脅。
lesson-threats-2-done = 這叫 VCT：連續進攻勝。
lesson-tempo = 帶先手的防守
lesson-tempo-1 = 雙方都有活三，輪到你下。誰更快？
lesson-tempo-1-done = 能先贏的時候就不必防守。
lesson-tempo-2 = 白方的活三兩端都能擋。請選同時能形成威脅的一端。
lesson-tempo-2-done = 現在輪到白方應你了。這就是先手。
lesson-tempo-3 = 常常只有一個防點守得住。請找出來。
lesson-tempo-3-done = 擋之前，先看看對手接下來會怎麼下。
lesson-opening = 開局
lesson-opening-1 = 連子需要四面都有空間。哪裡的空間最大？
lesson-opening-1-done = 正是天元。
lesson-opening-2 = 你執白。要貼近：下在黑子旁邊。
lesson-opening-2-done = 這樣擋住了一條線，也照顧得到其他線。
lesson-opening-3 = 在白方沒有擋住的線上做一個活二。
lesson-opening-3-done = 先積累活二。太早做活三只會被擋住。
lesson-swap2 = Swap2
lesson-swap2-1 = 先行的優勢很大。Swap2 中一方擺三子，另一方選擇黑白。請點選你想執的一方的棋子。
lesson-swap2-1-done = 黑方在中央有活二，白方一無所有。
lesson-swap2-2 = 這裡呢？請點選你想執的一方的棋子。
lesson-swap2-2-done = 白方佔據中央，而且輪到白方下。
lesson-swap2-3 = 現在由你擺子。第三子靠近中央，對手就會選黑。請把它放在邊上。
lesson-swap2-3-done = 擺子的一方要爭取讓雙方機會均等。
lesson-fouls = 連珠的禁手
lesson-fouls-1 = 連珠用三種禁手限制黑方。第一種是三三。請找出黑方不能下的點。
lesson-fouls-1-done = 這是禁手。對局中這樣的點會標出來。
lesson-fouls-2 = 第二種是四四。請找出來。
lesson-fouls-2-done = 這也是禁手。黑方只能靠四三取勝。
lesson-fouls-3 = 第三種是長連：六子或更多連成一線。請找出來。
lesson-fouls-3-done = 黑方必須恰好五子。白方沒有禁手。
lesson-trap = 抓禁手
lesson-trap-1 = 現在你執白。衝一個黑方只能在禁手點防的四，然後連五。
lesson-trap-1-done = 黑方不能擋，只好認輸。
lesson-trap-2 = 這是實戰中的局面。
lesson-trap-2-done = 課程全部結束了。想做題目，在大廳按 u。
    .typed = 課程全部結束了。想做題目，請輸入 puzzle。

## Settings

preferences-title = 設定
preferences-title-guest = 設定（僅限本次）
setting-language = 語言
setting-language-about = 自動：跟隨終端機的 LANG。
setting-theme = 主題
setting-theme-about = 木紋主題保留終端機自己的背景色，其他主題自帶背景色。
setting-depth = 顏色
setting-depth-about = 顏色不對時，試試少一些。
setting-symbols = 符號
setting-symbols-about = 棋盤線對不齊時，試試雙倍寬度或 ASCII。
setting-board = 棋盤
setting-board-about = 自動：採用終端機自稱能畫的最佳方式。其他圖片方式在關閉此視窗後才試用。
setting-mouse = 滑鼠
setting-mouse-about = 關閉後可以照常選取文字。
setting-confirm = 點兩次落子
setting-confirm-about = 第一次點選瞄準，第二次才落子。
setting-vim = Vim 按鍵
setting-vim-about = 用 h、j、k、l 移動。座標要寫在冒號後，如 :h8。
setting-bell = 響鈴
setting-bell-about = 與人對局開始、輪到你或時間不多時響鈴。有的終端機還會彈出通知。
setting-zone = 時區
setting-zone-about = 用於聊天和比賽中的時間。
option-automatic = 自動
option-on = 開
option-off = 關
option-wood = 木紋
option-dark = 深色
option-light = 淺色
option-contrast = 高對比
option-full = 全彩
option-indexed = 256 色
option-sixteen = 16 色
option-mono = 無
option-unicode = Unicode
option-wide = 雙倍寬度
option-ascii = ASCII
option-wide_stones = 文字，寬棋子
option-narrow_stones = 文字，窄棋子
option-kitty = 圖片（kitty）
option-sixel = 圖片（sixel）
option-iterm2 = 圖片（iTerm2）

## Line mode

plain-welcome = 歡迎來到五子棋，{ $name }。輸入 computer 立即開始，或輸入 help。
plain-lobby = 你在大廳。房間：{ $rooms } 個。線上：{ $players } 人。
plain-room = 你在{ $name }，代碼 { $code }：{ $settings }。
plain-players = { $black } 執黑，{ $white } 執白。
plain-placed = 第 { $number } 手：{ $color } { $point }。
plain-offered = { $name } 給出打點 { $points }。
plain-said = { $name } 說：{ $text }
plain-stones = { $color } { $count } 子：{ $points }
plain-forbidden = 黑方禁手：{ $points }
plain-clocks = 黑方剩 { $black }，白方剩 { $white }。
plain-open-room = { $players } 正在等待：{ $settings }。輸入 join { $code }。
plain-full-room = { $players }：{ $settings }。輸入 watch { $code }。
plain-ready-check = { $name } 已在你的房間入座。請在 30 秒內輸入 ready。
plain-type = 請輸入以此開頭的一行：{ $start }
plain-answer = 請輸入選項的編號。
plain-preferred = 設定已更改。
plain-bad-term = 「{ $word }」不是對局條件，或與其他條件不相容。請輸入 help。
bad-level = 等級為 1 到 { $max }。
verb-separator = 、
verb-in-list = { $verb }{ $arguments }{ $verb ->
    [computer] （電腦）
    [new] （建房）
    [match] （配對）
    [board] （棋盤）
    [stones] （棋子）
    [moves] （棋譜）
    [status] （狀態）
    [draw] （和棋）
    [takeback] （悔棋）
    [resign] （認輸）
    [hint] （提示）
    [review] （復盤）
    [tv] （觀戰）
    [ignore] （封鎖）
    [report] （檢舉）
   *[other] {""}
}
plain-help-start =
    開始：{ $verbs }。後面可加條件，如 computer 3 white renju。
    條件：難度 1 至 10；black、white 或 random；freestyle、standard 或 renju；strict；pro、swap2、taraguchi10、soosyrv8、yamaguchi 或 rif；棋盤如 9x9；計時如 10+5、30s、3d 或 untimed；private；rated；最後可加 from 和起始著法。
plain-help-people = 找人：{ $verbs }。
plain-help-chat = 聊天：{ $verbs }。
plain-help-board =
    落子請輸入座標。列從左邊的 a 起，行從底部的 1 起，h8 是天元。
    檢視：{ $verbs }。
plain-help-game = 對局中：{ $verbs }。
plain-help-days = 多日對局：{ $verbs }。
plain-help-friends = 好友：{ $verbs }。
plain-help-tournaments = 比賽：{ $verbs }。
plain-help-engine = 引擎：{ $verbs }。
plain-help-learn = 學棋：{ $verbs }。
plain-help-history = 歷史：{ $verbs }。
plain-help-account = 個人：{ $verbs }。
plain-help-others = 他人：{ $verbs }。

## Commands over ssh

commands-head =
    透過 SSH 下五子棋。

    下棋：ssh { $destination }
    指令：ssh { $destination } 指令
commands-foot = 列出或顯示內容的指令都支援 --json。在指令後加 --help 可檢視更多。
command-help = 列出指令
command-whoami = 顯示你的名字和金鑰
command-rooms = 列出公開房間
command-players = 列出線上玩家
command-leaderboard = 列出某個規則下的最高等級分
command-games = 列出你或別人已結束的對局
command-profile = 顯示你或別人的等級分和戰績
command-stats = 線上人數和對局總數
command-playing = 列出你的對局，最緊急的在前
command-tournaments = 列出比賽
command-tournament = 顯示比賽的排名和最新一輪
command-board = 畫出房間的棋盤
command-move = 在多日對局中落子
command-friends = 列出你追蹤的人
command-inbox = 檢視私訊、挑戰和對局結果
command-account = 以 JSON 匯出你的資料、金鑰、私訊和筆記
command-export = 把對局、研究、比賽或某位玩家的對局輸出為檔案
command-import = 用標準輸入中的棋譜建立研究
command-explore = 列出這些棋步之後有人下過的著法
command-studies = 列出你的研究和公開的研究
export-not-text = 該格式不是文字。請去掉 -t，並用 > 檔名 儲存。
import-cut-off = 2 分鐘內沒有收到完整檔案。請這樣傳送：import < 檔案
import-busy = 另一個大型研究正在傳輸，請稍後再試。
import-too-long = 檔案超過 { $limit } MiB 的上限。更大的檔案可在本機用 gomoku play 檔案 開啟。
import-done = 研究 { $code } 共 { $chapters } 章，{ $access ->
    [private] 私密（在研究裡輸入 :access code 可讓別人進入）
    [code] 憑代碼進入
   *[public] 公開
}。開啟方式：ssh -t { $destination } join { $code }
command-admin = 管理伺服器（需要管理員金鑰）
command-plain = 以純文字逐行下棋，適合螢幕閱讀器
command-api = 以 JSON Lines 供程式下棋
command-join = 在房間入座，滿員則觀戰（需要 ssh -t）
command-watch = 觀戰（需要 ssh -t）
command-replay = 重播已結束的對局（需要 ssh -t）
command-resume = 訪客回到座位（需要 ssh -t）
command-unknown =
    未知指令「{ $word }」。{ $advice }
    檢視清單：ssh { $destination } help
command-nearest = 你是想輸入「{ $name }」嗎？
command-no-shell = 這是遊戲伺服器，沒有 shell。
table-key = { $key }  新增於 { $date }
table-rooms = 房間|名稱|棋手|狀態|手數|觀戰|類型
table-no-rooms = 沒有房間。要建立請執行：ssh { $destination }
table-waiting = 等待中
table-playing = 對局中
table-over = 已結束
table-aborted = 已取消
table-players = 名字|狀態
table-playing-games = 房間|對手|輪到|剩餘
table-no-players = 沒有人在線上。
table-standings = 名次|名字|等級分|局數
table-no-standings = 還沒有等級分。
table-next-page = 檢視更多請加 --page { $page }
table-games = 對局|日期|黑方|白方|結果|手數|規則|開局
table-no-games = 沒有已結束的對局。
table-older = 檢視更早的對局請加 --before { $before }

## Outside the screen

goodbye = 謝謝來下棋，{ $name }，歡迎再來！
goodbye-mid-game = 你的對局還在繼續，請立即返回以保留座位。
goodbye-guest = 你的對局還在繼續。要保留座位：ssh -t { $destination } resume { $code }
goodbye-closing = 伺服器正在關閉，進行中的對局已儲存。再見！
host-playing = 仍在對局：{ $names }。
host-connected = 仍在線上：{ $names }。
host-stays = 伺服器會一直執行到他們離開。
host-keys = 按 Enter 返回，按 Ctrl-C 儲存所有對局並立即停止伺服器。
needs-terminal =
    五子棋需要終端機。請這樣連線：

        ssh -t { $destination }{ $command }

    或使用純文字模式：ssh { $destination } plain
disconnected-full = 伺服器已滿，請過幾分鐘再試。
server-fault = 伺服器故障，本次工作階段已結束。對局不受影響，請重新連線。
too-many-requests = 工作階段須在 { $limit } 個請求之內開始。請少傳送一些環境變數。
stream-closed = 伺服器已關閉資料流。

## Moderation

refusal-bad_edict = 沒有這個管理指令。「admin help」可列出全部。
refusal-bad_subject = 這不是名字、金鑰指紋或位址。
refusal-bad_term = 時長請寫成 30m、12h、7d、4w 或 forever。
refusal-guests_cannot_chat = 本伺服器不允許訪客聊天。請用 SSH 金鑰連線。
refusal-is_admin = 該玩家是管理員。
refusal-muted = 你已被管理員禁言，但仍可下棋。
refusal-no_address = 已不知道該玩家的位址。
refusal-no_such_report = 沒有這個編號的待處理檢舉。
refusal-no_such_sanction = 沒有恰好針對它的停權或禁言。「admin bans」 可列出全部。
refusal-not_admin = 只有管理員可以這樣做。
refusal-not_your_name = 這不是你的名字，沒有刪除任何內容。
refusal-too_many_ignored = 封鎖的人數已達上限。
refusal-too_many_sanctions = 停權和禁言太多，請先解除一些。
refusal-too_many_wrong_codes = 輸錯代碼的次數太多，請等一分鐘。
refusal-yourself = 這是你自己。
notice-closed_by_admin = 管理員關閉了房間。
notice-ignoring = 你不會再看到對方的聊天，也不會與其配對。
notice-not_ignoring = 已取消封鎖。
notice-muted = 你已被管理員禁言，但仍可下棋。
notice-new_report = 有新的檢舉。輸入 :admin reports 檢視。
notice-no_account = 暫時無法建立更多帳號，你現在是訪客。
notice-no_engine = 引擎沒有執行，恢復後對局會繼續。
notice-renamed_by_admin = 管理員更改了你的名字。
notice-reported = 謝謝。管理員會看到你的檢舉。
system-announcement = 公告：{ $text }
disconnected-keys_only = 本伺服器不接受訪客。請用 ssh-keygen 產生 SSH 金鑰後再連線。
disconnected-not_listed = 本伺服器只接受受邀的金鑰。請把你的公鑰發給伺服器的經營者。
disconnected-no_new_accounts = 暫時無法建立更多帳號，請稍後再試。
disconnected-kicked = 管理員斷開了你的連線。
disconnected-banned = 你已被本伺服器停權（{ $term }）。
disconnected-account_deleted = 你的帳號已刪除。
disconnected-too_slow = 你的連線落後太多，請重新連線。
with-reason = { $sentence }原因：{ $reason }
term-forever = 永久
term-until = 至 { $time }
guests-at = { $address } 的訪客和新金鑰
report-now = 現名 { $name }。
sanction-line = { $kind ->
    [ban] 停權
   *[mute] 禁言
}（{ $term }）：{ $whom }。
report-line = #{ $number } { $time }：{ $by } 檢舉 { $name }：{ $reason }
player-info-line = { $name }：{ $count ->
    [0] 不在線上
   *[other] { $count } 個連線
}
no-reports = 沒有待處理的檢舉。
no-sanctions = 沒有人被停權或禁言。
no-audit-entries = 還沒有管理紀錄。
admin-done = 已執行：{ $action }
admin-usage =
    admin reports                   列出待處理的檢舉
    admin dismiss 編號              關閉一則檢舉
    admin who 名字                  檢視玩家的金鑰和位址
    admin kick 名字 [原因]          斷開玩家的連線
    admin mute 對象 [時長] [原因]   禁言，預設 1h
    admin ban 對象 [時長] [原因]    停權，預設 1d
    admin unmute 對象、unban 對象   解除
    admin bans                      列出停權和禁言
    admin rename 名字 新名字        改名
    admin close 房間                關閉房間並取消對局
    admin announce 內容             向所有人發公告
    admin log                       列出管理紀錄

    對象可以是名字、金鑰指紋、位址或位址範圍。
    時長如 30m、12h、7d、4w 或 forever。
    加上 --address，則同一位址的所有人一併生效。
admin-title = 管理
admin-reports = 待處理的檢舉
admin-bans = 停權和禁言
admin-log = 管理紀錄
admin-announce = 發公告…
admin-commands = 全部指令
admin-dismiss = 關閉這則檢舉
admin-who = 金鑰和位址
admin-kick = 踢出…
admin-mute = 禁言…
admin-ban = 停權…
admin-rename = 改名…
admin-close = 關閉本房間…
player-challenge = 挑戰
player-profile = 資料
player-ignore = 封鎖
player-unignore = 取消封鎖
player-report = 檢舉…
menu-player = 封鎖或檢舉 { $name }
ignored-title = 已封鎖的玩家
ignored-body = 選擇一人以取消封鎖。
ignored-none = 你沒有封鎖任何人。輸入 :ignore 和名字即可封鎖。
prompt-needs-report = 請寫上名字和原因，如 :report calm-heron 辱罵。
main-delete = 刪除我的帳號
delete-title = 刪除帳號？
delete-body = 你的名字、金鑰、等級分、設定、研究和私訊將被永久刪除，進行中的多日對局判負。你的對局會留在對手的歷史中，但不再顯示你的名字。如要繼續，請帶上你的名字再輸入一次：delete-account { $name }
delete-no = 保留帳號
delete-yes = 現在輸入

## Tournaments

tournament = 比賽
tournaments-none = 現在沒有比賽。有金鑰的玩家都可以主辦。
format-swiss = 瑞士制
format-round_robin = 單循環
format-double_round_robin = 雙循環
format-arena = 擂台賽
about-swiss = 進行若干輪，每輪與同分者對陣。
about-round_robin = 每兩人之間下一局。
about-double_round_robin = 每兩人之間下兩局，各先行一次。
about-arena = 隨時加入，每局結束後立即重新配對。
eligible-anyone = 真人和機器人
eligible-people = 僅限真人
eligible-bots = 僅限機器人
form-tournament = 主辦比賽
field-format = 賽制
field-rounds = 輪數
field-minutes = 時長
field-starts = 開賽
field-pace = 後續輪次
field-eligible = 參賽者
value-no-name = 可不填
value-rounds = { $count } 輪
value-rounds-by-field = 按人數決定
value-minutes = { $minutes } 分鐘
value-by-hand = 由我開始
value-when-done = 上一輪結束後
value-every = 每隔 { $span }
organise-words = 輸入 organise 和條件，如：organise swiss rounds=5 renju 10+5 starts=19:30 name=週賽。賽制：swiss、round-robin、double、arena。還可加：minutes=N、every=N、auto、people、bots、private、only=名字,名字。
organise-bad-word = 無法理解「{ $word }」。例如：organise swiss rounds=5 renju 10+5 starts=19:30 name=週賽
tournament-in = { $span }後
tournament-open = 報名中
tournament-running = 進行中
tournament-round = 第 { $round }/{ $rounds } 輪
tournament-over = 已結束
tournament-players = { $count } 人
profile-tournament = { $name }：第 { $rank } 名，共 { $players } 人（{ $date }）
table-tournaments = 代碼|名稱|狀態|條件
table-placings = 名次|名字|積分|局數|對手分|去低分|小分|
table-pairings = 台次|對陣|結果|代碼
table-crosstable = 序號|名字|積分|戰績
column-points = 積分
column-games = 局數
column-buchholz = 對手分
column-cut = 去低分
column-berger = 小分
column-rating = 等級分
entrant-asks_for_bye = （請假）
entrant-left = （退賽）
entrant-absent = （缺席）
entrant-removed = （已移出）
pairing-bye = 輪空 1
pairing-half-bye = 請假 ½
pairing-rest = 輪空
decision-paused = 主辦者暫停了比賽。
decision-resumed = 主辦者恢復了比賽。
decision-removed = 主辦者移出了 { $name }。
decision-swapped = 主辦者在下一輪對陣中對調了 { $one } 和 { $other }。
decision-corrected = 主辦者把第 { $round } 輪 { $players } 的結果改為 { $result }。
decision-ended_early = 比賽提前結束。
decision-draft_dropped = 參賽者或結果有變，預排對陣已作廢。
decision-rounds_cut = 人數不足，輪數減為 { $count } 輪。
decision-no_pairing_left = 已無法編排下一輪。
hall-tab-standings = 排名
hall-tab-games = 對陣
hall-tab-crosstable = 成績表
hall-tab-boards = 棋盤
hall-tab-log = 記錄
hall-by = 主辦：{ $name }
hall-open = 報名中，由主辦者宣佈開賽。
hall-starts = { $left } 後開賽。
hall-paused = 已暫停：不會開始新的對局。
hall-over = 比賽已於 { $date } 結束。
hall-arena = 還剩 { $left }。
hall-arena-ending = 時間已到，進行中的對局仍計分。
hall-playing = 第 { $round } 輪（共 { $rounds } 輪）：還有 { $count } 局在進行。
hall-next = 第 { $round } 輪（共 { $rounds } 輪）{ $left } 後開始。
hall-between = 第 { $round } 輪（共 { $rounds } 輪）等待主辦者開始。
hall-round = 第 { $round } 輪
hall-draft = 第 { $round } 輪（預排）
hall-may-join = 按 Enter 參賽。
    .typed = 參賽請輸入：tournament join
hall-may-start = 按 s 開始，按 Esc 檢視其他主辦操作。
    .typed = 開始請輸入：tournament start
hall-may-start-or-join = 按 s 開始；按 Enter 自己也參賽。
    .typed = 輸入 tournament start 開始，或 tournament join 自己也參賽。
hall-absent = 你錯過了一局。按 Enter 繼續參賽。
    .typed = 你錯過了一局。繼續參賽請輸入：tournament join
hall-your-game = 你的對局正在進行，按 Enter 前往。
    .typed = 你的對局正在進行。列出對局請輸入：playing
hall-needs-key = 參賽需要用 SSH 金鑰連線。
hall-has-bye = 下一輪你請假，得半分。
hall-in = 你已參賽。無論你在哪裡，對局都會自動開始。
hall-in-arena = 你已參賽。留在這裡等待配對，回大廳即可休息。
hall-nobody = 還沒有人報名。
hall-no-pairings = 還沒有對陣。
hall-no-boards = 現在沒有進行中的對局。
hall-no-log = 主辦者的每項改動都會列在這裡。
hall-no-game = 這一台沒有可看的對局。
hall-not-in = 請先進入賽場。列出比賽請輸入：tournaments
hall-admitted = 已加入參賽名單。
hall-crosstable-legend = +3 勝 3 號，=3 和，-3 負，?3 進行中，f 棄權，(1) 輪空
hall-words = 在 tournament 後可輸入：standings、crosstable、pairings [輪次]、join、leave 或 bye。主辦者還可用：start、draft、swap 名字 名字、pause、resume、admit 名字、remove 名字、result 輪次 台次 1-0、end。
hall-menu-join = 參賽
hall-menu-bye = 下一輪請假（得半分）
hall-menu-no-bye = 取消請假
hall-menu-withdraw = 退賽
hall-menu-start = 開始下一輪
hall-menu-draft = 預排下一輪以便調整
hall-menu-swap = 對調預排中的兩人
hall-menu-swap-one = 把 { $name } 與他人對調
hall-menu-turn = 交換先行方
hall-menu-pause = 暫停
hall-menu-resume = 恢復
hall-menu-admit = 加入參賽名單
hall-menu-remove = 移出比賽
hall-menu-cancel = 取消比賽
hall-menu-end = 立即結束比賽
hall-menu-invite = 複製邀請
hall-menu-export = 複製匯出棋譜的指令
hall-menu-leave = 回到大廳
hall-menu-show = 檢視對局
hall-menu-result = 把結果改為 { $result }
hall-end-body = 此操作無法復原，進行中的對局不計分。
hall-start-body = 以 { $count } 人開賽？開賽後只有瑞士制和擂台賽可以補報名。
hall-start-no = 不，再等等
hall-drafted = 預排對陣在「對局」頁，由你決定何時開始。
    .typed = 由你決定何時開始。
hall-end-no = 不，繼續
hall-end-yes = 是

## Studies

home-studies = 研究
menu-share = 一起復盤
explorer-title = 開局庫
explorer-public = 公開對局
explorer-own = 你的對局
explorer-study = 本研究的變化
explorer-none = 這裡沒有從此局面繼續的對局。
explorer-too-deep = 開局庫只收錄公開對局的前 { $limit } 手。
studies-none = 還沒有研究。
studies-new = 新建研究
studies-advice = 研究可以儲存變化、註解和標記，別人也能即時跟看。匯入檔案：ssh { $destination } import < 檔案
studies-advice-local = 研究可以儲存變化、註解和標記。開啟檔案：gomoku play 檔案
study-make = 存為研究
study-untitled = 未命名研究
study-shared = 共用棋盤
study-not-kept = 未儲存
study-chapter = 第 { $number } 章
study-people = 在場（{ $count }）：{ $names }
study-at-start = 起始局面。
study-move = 第 { $number } 手：{ $color } { $at }。
study-move-in-variation = 第 { $number } 手：{ $color } { $at }（變化）。
study-variation = 變化
study-next = 下一手：{ $moves }
study-marks = 標記：{ $marks }。
study-won = { $color }已獲勝。
study-trying = 這些棋步只有你能看到。按 = 繼續跟看。
    .typed = 這些棋步只有你能看到。輸入 follow 繼續跟看。
study-wandering = 自行瀏覽中。按 = 繼續跟看。
    .typed = 你在自行瀏覽。輸入 follow 繼續跟看。
study-blank = 替雙方落子、貼上棋譜，或按 ~ 擺局面。
    .typed = 輸入座標落子，或輸入 help 檢視更多。
study-blank-private = 替雙方落子、貼上棋譜，或按 ~ 擺局面。在選單裡可以邀請別人。
    .typed = 輸入座標落子，或輸入 help 檢視更多。
study-problem-open = 題目：請為{ $color }找出最佳著法。
study-problem-right = 正確，請繼續。
study-problem-wrong = 不對。按 = 再試一次。
    .typed = 不對。輸入 follow 再試一次。
study-problem-solved = 解出來了！
study-problem-set = 題目從這裡開始，之後的棋步只有你能看到。
study-read-on = …按 ' 閱讀全文
study-setting-up = 按 Enter 依次擺上黑子、白子或清空。擺好後按 ~。
study-promoted = 已設為主線。
study-deleted = 已刪除這一手及其後續。按 z 復原。
    .typed = 已刪除這一手及其後續。輸入 undo 復原。
study-saved = 已儲存為 { $name }。
study-created = 已存入你的研究。在大廳按 y 可以找到。
study-not-saved = 無法寫入 { $name }：{ $why }
study-no = 不
study-leave = 離開
explorer-any-rule = 不限規則…
study-for-good = 此操作無法復原。
study-leave-body = 此棋盤未儲存，修改將會遺失。可在選單裡儲存副本。仍要離開嗎？
study-leave-body-local = 修改尚未儲存。如需保留，請先輸入 :save 新檔案.sgf。仍要離開嗎？
study-edit = 編輯
study-comment = 註解
study-comment-menu = 修改或刪除註解…
study-comment-change = 修改
study-comment-delete = 刪除
study-read = 閱讀全文
study-mark = 標記游標處的點
study-mark-at = 標記 { $point }
study-label = 文字…
study-no-mark = 無標記
study-promote = 設為主線
study-delete-move = 刪除這一手及其後續
study-undo = 復原
study-set-up = 擺局面
study-white-first = 白方先走
study-black-first = 黑方先走
study-follow = 繼續跟看
study-engine = 開關引擎
study-chapters = 章節
study-chapter-new = 新增空白章節
study-chapter-paste = 用棋步或棋譜新增章節…
study-chapter-rename = 重新命名本章…
study-chapter-delete = 刪除本章
study-chapter-words = 請在 chapter 後輸入 1 至 { $count } 的數字，或 new、name、delete。
study-who = 誰可以進入
study-open-to-private = 只有你
study-open-to-code = 知道代碼的人
study-open-to-public = 所有人（公開列出）
study-hand = 交出棋盤
study-hand-to = 交給 { $name }
study-take-from = 從 { $name } 收回
study-hide = 隱藏後續，作為題目
study-reveal = 公佈題目答案
study-replay = 重播或復盤這條變化
study-rename = 重新命名研究…
study-copy = 儲存副本為自己的研究
study-export = 儲存為檔案
study-save = 儲存為 SGF 檔案…
study-delete = 刪除研究
study-words = 輸入座標，或 next、back、start、end、variation、下一手的編號、chapters、follow、board、analyze、explore、leave。輸入 study 開啟選單，help 檢視更多。
study-edit-words = 持有棋盤時：comment 文字、rewrite 文字、mark 座標 加文字或 triangle、square、circle、cross，promote、delete、undo、black 座標、white 座標、clear 座標、white first、rule 規則。
study-owner-words = 擁有者：title 名稱、access private 或 code 或 public、hand 名字、hide、reveal、chapter new、chapter name 名稱、chapter delete。
table-studies = 研究|名稱|擁有者|權限|修改日期
table-explorer = 著法|局數|黑勝|和棋|白勝|
study-access = { $access ->
    [private] 私密
    [code] 憑代碼
   *[public] 公開
}
study-shape = { $shape ->
    [triangle] 三角
    [square] 方塊
    [circle] 圓圈
   *[cross] 叉
}
help-study =
    # 研究中
    方向鍵、Enter|落子（也可輸入座標）。沒有棋盤時只有你能看到
    , . Home End|前後翻看；跳到開頭或結尾
    1 至 9、;|選擇下一手；切換到下一個變化
    {"["} ]|上一章；下一章
    @=|繼續跟看
    " '|寫註解；閱讀全文
    {"*"}|標記游標處的點
    ^ - z|設為主線；刪除這一手及其後續；復原
    ~|在沒有棋步的章節裡擺局面
    ! @ %|引擎的選點；尋找必勝；開局庫
    {"#"}|顯示手數
    Esc|選單：章節、誰可以進入、交出棋盤、題目
    貼上的棋譜會成為新的一章。
help-hall =
    # 賽場裡
    ← →、1 至 5|排名、對陣、成績表、實況棋盤、主辦紀錄
    ↑ ↓、Enter|選擇選手或對局並開啟
    , .|上一輪或下一輪
    Esc|選單：參賽、請假、退賽，以及主辦操作
    s|主辦者開始下一輪
    q|回到大廳，仍保留參賽資格
    同分時依次比較對手分（對手積分之和）、去低分（去掉最低的對手）和小分（所勝對手的積分，加所和對手積分的一半）。
