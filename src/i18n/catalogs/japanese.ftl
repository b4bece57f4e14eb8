# Japanese. Model-made: docs/languages.md says how to correct it.

language-name = 日本語 (Japanese)
language-locales = ja

## Refusals

refusal-already_playing = 対局中です。先に終えてください。
refusal-already_rated = このアカウントにはレーティングがあるため、ボットかどうかは変更できません。別の鍵を使ってください。
refusal-archive_busy = 今は履歴を読めません。もう一度お試しください。
refusal-bad_code = コードが違うか、使用済みか、期限切れです。
refusal-bad_start = 局面から始める対局はレーティング対象外で、自由打ちになります。
refusal-bad_line = 予約手は、開局後の相手の手番に設定します。2手ずつ指定します。例: if h9 i10
refusal-friends_only = この人はフレンドからのメッセージと挑戦だけを受け付けています。
refusal-inbox_full = この人は未読メッセージが多すぎます。
refusal-no_holiday_left = 今年の休暇はそれほど残っていません。
refusal-not_accepting = この人はあなたのメッセージを受け付けていません。
refusal-not_over_days = 通信対局でのみ使えます。
refusal-not_your_game = その部屋に進行中のあなたの対局はありません。開始前か終局後です。受信箱をご覧ください。
refusal-own_position = あなたの対局中の局面なので、エンジンは使えません。
refusal-stranger_limit = あなたをフォローしていない人には、今はこれ以上送れません。
refusal-too_many_followed = フォローは200人までです。
refusal-too_many_lines = 予約手は1局につき20通りまでです。
refusal-too_many_open_games = 通信対局は50局まで、ボットのリアルタイム対局は1～16局です。
refusal-bad_name = 名前は空白なしで、半角{ $limit }文字分までです。
refusal-bots_only = api でレーティング戦を打てるのは、ボットと申告したアカウントだけです。
refusal-cannot_abort = 対局が進んでいるため、もう中止できません。
refusal-cannot_be_rated = レーティング戦は人どうしの15x15で、持ち時間と、Swap2 など交替のある開局規定が必要です。
refusal-cannot_claim = 相手にはまだ時間があるため、勝ちは申請できません。
refusal-cannot_give_time = 時間は、時計が動いてから人の相手に、1局20回まで贈れます。
refusal-computer_plays_on = コンピューターは続行を望んでいます。
refusal-early_pass = 開局が終わるまでパスはできません。
refusal-empty_text = 送る内容がありません。
refusal-engine_busy = エンジンが混んでいます。1分後にお試しください。
refusal-no_engine = エンジンが動いていません。後でお試しください。
refusal-engine_quota = エンジンの割り当てを使い切りました。1分後にお試しください。
refusal-live_position = レーティング戦で進行中の局面は解析できません。
refusal-no_engine_in_game = 人との対局中はエンジンを使えません。
refusal-forbidden = { $point } は黒の禁手です（{ $foul }）。
refusal-game_in_progress = 対局はまだ続いています。
refusal-game_over = 対局は終わりました。
refusal-has_own_rating = この鍵のレーティングが失われます。逆向きに連携してください。
refusal-key_in_use = 今の接続に使っている鍵です。
refusal-name_taken = その名前は使用中か予約済み、またはそれらと紛らわしい名前です。
refusal-needs_clock = クイック対局と大会には持ち時間が必要です。
refusal-needs_key = SSH 鍵が必要です。ゲストにはアカウントもレーティングもありません。
refusal-no_game = 対局はまだ始まっていません。
refusal-no_opponent = 相手は退室しました。
refusal-no_puzzle = 問題を開いていません。
refusal-no_such_game = その ID の終局した対局はありません。
refusal-no_such_key = あなたの鍵ではありません。
refusal-no_such_player = その名前の人はいません。
refusal-no_such_lesson = その番号のレッスンはありません。
refusal-no_such_puzzle = その問題はありません。番号か、finish、fork、fours、threats、defence、trap のどれかを指定してください。
refusal-nothing_to_practise = 練習する局面がありません。悪手と勝ち逃しは検討した対局から出題されますが、まだ見つかっていません。
refusal-no_such_room = その部屋はありません。
refusal-no_takebacks = レーティング戦では待ったはできません。
refusal-not_among_offers = { $point } は提示された手ではありません。
refusal-not_host = 部屋の主だけができます。
refusal-not_in_room = 部屋に入っていません。
refusal-not_offered = このサーバーでは使えません。
refusal-not_seated = 観戦中です。対局者ではありません。
refusal-not_your_turn = あなたの手番ではありません。
refusal-nothing_to_answer = 返答する申し出はありません。
refusal-nothing_to_take_back = 戻せる手がありません。
refusal-occupied = { $point } にはもう石があります。
refusal-off_board = { $point } は盤の外です。
refusal-offer_pending = 別の申し出が返答を待っています。
refusal-offer_too_soon = 申し出たばかりです。少し間を置いてください。
refusal-outside_zone = { $point } は開局規定で打てる色付きの範囲の外です。
    .typed = { $point } は開局規定で打てる範囲の外です。
refusal-paused = ただいま対局は中断しています。
refusal-interrupted = サーバーとロビーの通信が切れました。操作が反映されたか確かめてください。
disconnected-interrupted = { refusal-interrupted }
refusal-player_busy = この人は取り込み中です。後でお試しください。
refusal-private_room = その席は予約されています。観戦はできます。
refusal-room_full = 満席です。観戦はできます。
refusal-self_challenge = 自分には挑戦できません。
refusal-stale_revision = 局面が変わりました。もう一度ご覧ください。
refusal-still_seated = 先に対局と大会を終えるか、抜けてください。
refusal-bad_length = アリーナはリアルタイムで1～720分です。回戦の間隔は1分～60日です。
refusal-bad_result = その回戦のその席に対局はありません。
refusal-bad_rounds = スイス式は1～50回戦です。ほかの形式では回戦数を指定しません。
refusal-bad_moves = 手順として読めません。例: h8 i9 g7
refusal-comment_too_long = 1局面のコメントと印は12,000バイトまでです。
refusal-has_moves = 石を配置できるのは手順のない章だけです。新しい章を追加してください。
refusal-last_chapter = 最後の章は削除できません。
refusal-no_longer_there = たった今、誰かが削除しました。
refusal-no_move_here = ここは開始局面です。先に手を進めてください。
refusal-no_such_study = その研究はないか、非公開です。
refusal-not_holding_board = 変更できるのは持ち主と、盤を任された人だけです。
refusal-not_owner = 研究の持ち主だけができます。
refusal-nothing_to_hide = この局面に続く手がありません。正解を並べてから、その最初に戻ってください。
refusal-nothing_to_undo = 元に戻せる操作はありません。
refusal-solution_hidden = 持ち主がこの問題の正解を隠しています。
refusal-too_many_studies_open = あなたのアドレスから大きな研究が複数開かれています。どれかを閉じてください。
refusal-solve_alone = この問題を解くまでエンジンは使えません。
refusal-study_quota = 研究は1アカウント50件、合計32 MiB までです。どれかを削除してください。
refusal-study_too_large = 大きすぎます。研究は500章・8 MiB（約50万手）まで、検討盤は256 KiB までです。
refusal-study_writes_spent = あなたのアドレスは研究への1日の書き込み上限に達しました。後でお試しください。
refusal-too_large_to_copy = 64 KiB を超えています。ファイルに保存して取り込んでください。
notice-study_closed = 研究は閉じられました。
system-has-board = { $name } が盤を任されました。
system-gave-board = { $name } は盤を返しました。
system-solved = { $name } が問題を解きました。
refusal-bad_start_time = 開始は今から60日後までの間にしてください。
refusal-bad_swap = 同じ組み合わせか不戦勝が重なるか、一方に対局がありません。
refusal-entries_closed = この大会の受付は終了しました。
refusal-no_bye = スイス式の半勝休みは途中参加を含めて1回までで、最終戦では取れません。
refusal-no_draft = 変更できるのはスイス式の組み合わせ案だけです。先に案を作ってください。
refusal-no_such_tournament = その大会はありません。
refusal-not_eligible = この大会には参加できません。人かボットの限定、招待制、または除外されています。
refusal-not_entered = その人はこの大会に参加していません。
refusal-not_organiser = 主催者だけができます。
refusal-round_in_progress = この回戦はまだ続いています。
refusal-too_few_players = 人数が足りません。開始には3人、各回戦には未対戦の相手が必要です。
refusal-too_many_decisions = この大会はこれ以上変更できません。
refusal-too_many_rounds = 回戦数が相手の数を超えています。人を増やすか、回戦を減らしてください。
refusal-too_many_tournaments = 大会が多すぎます。同時に主催は5件、参加は20件までです。
refusal-tournament_full = 大会は256人までです。
refusal-tournament_game = 大会の対局ではできません。
refusal-tournament_over = 大会は終了しました。
refusal-tournament_paused = 大会は中断しています。先に再開してください。
refusal-symmetric_offers = { $other } は { $one } と同形です。対称な手は提示できません。
refusal-too_fast = 速すぎます。少しお待ちください。
refusal-too_long = 長すぎます。{ $limit }文字までです。
refusal-too_many_keys = 鍵の数が上限です。どれかを削除してください。
refusal-too_many_games = あなたのアドレスから始められる対局数の上限です。後でお試しください。
refusal-too_many_rooms = これ以上部屋を作れません。今ある部屋に入ってください。
refusal-wrong_phase = 今はその選択はできません。
refusal-wrong_count = 題数は { $range } にしてください。

## Notices and system messages

notice-room_closed = 部屋は閉じられました。
notice-seat_lost = 留守の間に相手が来たため、部屋はその人に移りました。
notice-tournament_bye = 大会のこの回戦は、あなたの対局はありません。
notice-tournament_cancelled = 大会は1局目の前に中止されました。
notice-tournament_no_show = 大会の対局を欠席しました。続けるには再度参加してください。
notice-tournament_over = 大会が終了しました。順位は会場で見られます。
notice-tournament_removed = 主催者があなたを大会から外しました。
notice-tournament_waiting = 大会の回戦が始まりました。別の対局中の人を少し待っています。
system-joined = { $name } が着席しました。
system-left = { $name } が退室しました。
system-dropped = { $name } の接続が切れました。
system-returned = { $name } が戻りました。
system-host = { $name } が部屋の主になりました。
system-won = { $one } が { $other } に勝ちました（{ $reason }）。
system-drew = { $one } と { $other } は引き分けました（{ $reason }）。
system-declined = { $name } は{ $kind ->
    [draw] 引き分け
    [takeback] 待った
   *[rematch] 再戦
}を断りました。
system-took-back = { $name } が{ $count ->
    [0] 選択を
   *[other] { $count }手
}戻しました。
system-gave-time = { $name } が15秒を贈りました。
notice-also_connected = 二重に接続しています。1つの鍵は1人分です。
system-renamed = { $old } は { $new } に改名しました。
system-restarted = サーバーが再起動しました。対局はそのまま残っています。
system-not-counted = レーティングは変わりません。同じ相手への勝ちは1日3局までしか数えません。
system-not-recorded = 着手がないため、この対局は保存も計算もされません。
system-weak-move = レーティング戦で進行中の局面なので、コンピューターはこの手をレベル1で打ちます。
offer-changed = 入力中に申し出が変わったため、返答していません。
notice-key_linked = このアカウントに鍵が連携されました。
notice-key_failed = SSH 鍵を使えなかったため、ゲストになります。Ed25519 鍵をお試しください。
key-failed-advice = SSH 鍵を使えませんでした。使えるのは Ed25519、ECDSA、8,192ビットまでの RSA です。ssh-keygen -t ed25519 で作れます。
disconnected-key_removed = この鍵はアカウントから削除されました。
paused = 対局を中断し、時計を止めています。{ $why ->
    [link] ロビーに接続できません。
   *[storage] サーバーが今は保存できません。
}
unpaused = 対局を再開します。
paused-at-login = サーバーが今は{ $why ->
    [link] ロビーに接続
   *[storage] 保存
}できません。復旧しだい入れます。
notice-challenge_declined = 挑戦は断られました。
notice-challenge_lapsed = 挑戦に返答がありませんでした。
notice-following = フォローしました。相手もフォローすればフレンドになります。
notice-not_following = フォローをやめました。
notice-message_sent = 相手の受信箱に届けました。
notice-closed_to_watchers = 部屋の主が観戦を締め切りました。
reason-five = { $length ->
    [3] 三連
    [4] 四連
    [6] 六連
   *[5] 五連
}
reason-foul = 黒の禁手
reason-passes = 双方パス
reason-agreement = 合意
reason-timeout = 時間切れ
reason-full_board = 満局
reason-resignation = 投了
reason-abandoned = 相手の対局放棄

## Names of things

title = 五目並べ
title-your-turn = あなたの番 - 五目並べ
alert-challenge = 挑戦が届きました。
alert-opponent = 相手が来ました。
alert-game_started = 対局が始まりました。
alert-turn = あなたの番です。
alert-time = 残り時間がわずかです。
tab-board = 盤
tab-chat = チャット
tab-info = 情報
computer-short = CPU
color-black = 黒
color-white = 白
color-random = おまかせ
computer-name = CPU（レベル{ $level }）
room-of = { $host } の部屋
practice-of = { $host } の練習
bot-name = { $name } [bot]
guest-name = { $name }（ゲスト）
guest-seated = { $name } · resume { $code }
guest-advice-short = SSH 鍵で名前と成績を残せます。
guest-advice = 名前とレーティングを残すには、SSH 鍵で接続してください（ssh-keygen で作成）。
local-not-kept = 今回の記録は残りません。データフォルダーが使用中か、読み取り専用です。
resume-line = 切れたら: ssh -t { $destination } resume { $code }
    .typed = 切れたら ssh { $destination } plain を実行し、resume { $code } と入力してください
rule-freestyle = フリー
rule-standard = 五目
rule-renju = 連珠
opening-free = 自由打ち
opening-pro = プロ
opening-swap2 = Swap2
opening-taraguchi10 = タラグチ10
opening-soosyrv8 = ソーソロフ8
opening-yamaguchi = 題数指定
opening-rif = 二題打ち
rated = レート戦
strict = 禁手負け
foul-overline = 長連
foul-double-four = 四々
foul-double-three = 三々
clock-none = 時間無制限
clock-per-move = 1手{ $seconds }秒
clock-days = 1手{ $days }日
pool-days = { $rule }・通信
span-minutes = { $minutes }分
span-hours = { $hours }時間{ $minutes }分
span-days = { $days }日{ $hours ->
    [0] {""}
   *[other] { $hours }時間
}
time-left = 残り { $span }。
preset-casual = カジュアル
preset-tournament = 競技
preset-renju = 連珠
preset-blitz = 早打ち
preset-per_move = 1手30秒
preset-days = 通信対局
preset-custom = カスタム
activity-lobby = ロビー
activity-waiting = 相手待ち
activity-playing = 対局中
activity-practising = CPU戦
activity-watching = 観戦中
activity-at_table = 着席中

## Lobby

lobby-rooms = 部屋
lobby-games = 対局
lobby-online = 接続中（{ $count }）
lobby-more = ほか{ $count }人
home-play = 打つ
home-learn = 学ぶ
home-watch = 観る
home-bots = ボット
home-bot-free = 対局できます
home-computer = CPUと対局
home-computer-detail = 好きな強さで
home-quick_match = クイック対局
home-quick_match-detail = 次に来た人と
home-friend = 友だちを招待
home-friend-detail = 非公開の部屋
home-new_room = 部屋を作る
home-new_room-detail = 好きな条件で
home-tournaments = 大会
home-tournaments-detail = 参加・主催
home-same_keyboard = 二人で対局
home-same_keyboard-detail = この端末で
home-lesson = レッスン
home-lesson-detail = { $done ->
    [0] まずはここから
   *[other] { $done }/{ $count } 修了
}
home-puzzles = 詰連珠と研究
home-puzzles-detail = 実力に合わせて
home-best_game = 注目の対局
home-best_game-detail = 生中継
home-exhibition = 中継: CPU戦
home-level = レベル{ $level }
lobby-no-rooms = 部屋はまだありません。n で作るか、m で次に来た人と対局できます。
    .typed = 部屋はまだありません。new で作るか、match で次に来た人と、computer でコンピューターと対局できます。
lobby-versus = { $one } 対 { $other }
lobby-host-waits = { $host } が待機中
lobby-open = 空席あり
lobby-private = 非公開
lobby-yours = あなたの席
lobby-starting = まもなく
lobby-playing = 対局中
lobby-over = 終局
lobby-moves = { $count }手
lobby-watchers = 観戦{ $count }人
lobby-nothing-to-watch = 観戦する部屋を選んでください。
welcome = ようこそ！交互に石を置き、先に五つ並べたら勝ちです。Enter で開始。
    .typed = 交互に石を置きます。縦・横・斜めのどれかに先に五つ並べたら勝ちです。
welcome-short = 五つ並べたら勝ち。Enter で開始。

## Room

room-moves = 棋譜
room-no-moves = まだありません。
room-watchers = 観戦: { $names }
room-watchers-more = 観戦（{ $count }）: { $names }
room-no-watchers = 観戦者はいません。
seat-free = 空席
seat-you-short = 自分
seat-you = { $name }（自分）
seat-away = { $seconds ->
    [0] 離席
   *[other] 離席{ $seconds }秒
}
status-waiting = 相手を待っています。
status-waiting-host = 待つ間、b でCPUと打てます。
    .typed = 待つ間、computer と入力するとコンピューターと打てます。
status-waiting-watcher = Enter で着席します。
    .typed = 着席するには join と部屋のコードを入力します。
status-asking-host = { $host } の準備を確認中… { $seconds }秒
status-your-turn = あなたの番です（{ $color }）。
status-their-turn = { $name } の番です（{ $color }）。
status-thinking = CPUが考えています…
    .typed = {""}
status-first-move = 矢印で動かして Enter、または交点をクリック。
    .typed = h8 のように点を入力してください。
status-away = { $name } の接続が切れました。{ $seconds }秒後に勝ちを申請できます。
status-stopped = 二人が戻るまで時計は止まります。
status-no-engine = 停止中のエンジンを待っています。
status-wins = { $name } の勝ち（{ $reason }）。
status-draw = 引き分け（{ $reason }）。
status-aborted = 対局は中止されました。
status-no-show = { $name } は着手せず、不戦敗です。
status-to-hall = q で会場へ戻ると、次の予定が見られます。
    .typed = leave で会場へ戻ると、次の予定がわかります。
status-first-turn-paired = { $left } 以内に打たないと不戦敗です。
status-away-paired = { $name } は未接続です。{ $seconds }秒後に不戦敗になります。
status-rematch = r で再戦、q で退室。
    .typed = rematch で再戦、leave で退室します。
status-offer = { $kind ->
    [draw] { $name } が引き分けを提案しています。
    [takeback] { $name } が{ $count ->
        [0] 選択
       *[other] { $count }手
    }の待ったを求めています。
   *[rematch] { $name } が再戦を申し込んでいます。
}
status-offer-sent = { $kind ->
    [draw] 引き分けを提案しました。
    [takeback] { $count ->
        [0] 選択
       *[other] { $count }手
    }の待ったを求めました。
   *[rematch] 再戦を申し込みました。
}
status-answer = y か n のあと Enter。
    .typed = accept か decline を入力してください。
status-answer-rematch = r で受けます。
    .typed = accept か decline を入力してください。
status-first-turn = { $seconds }秒以内に打たないと中止です。
status-claim = 相手が打つのをやめました。:claim で終局にするか、このまま待てます。
status-claim-against = 長く操作がないため、相手は勝ちを申請できます。
status-passed = { $color }がパス。続けてパスなら引き分けです。
status-foul = 黒の禁手: { $foul }
status-challenging = { $name } の返答を待っています… { $seconds }秒
status-private = 非公開の部屋です。ssh の行を友だちに送ってください。多くの端末ではコピー済みです。Shift を押しながら選択もできます。
    .typed = 非公開の部屋です。下の ssh の行を友だちに送ってください。
status-reviewing = 振り返り: { $shown }/{ $count }手目。
status-reviewing-keys = , と . で移動、Enter で戻ります。
invitation = ssh -t { $destination } join { $code }
challenge-banner = { $name } の挑戦: :accept か :decline（{ $settings }）
    .typed = { $name } から挑戦です: { $settings }。accept か decline を入力してください。
status-opponent-left = 相手が退室しました。次の人を待つか、q で退室します。
    .typed = 相手が退室しました。次の人を待つか、leave と入力してください。
tap-again = もう一度 { $point } をタップで着手。
typed-point = Enter で { $point } に着手、Esc で取消。
typed-start = h8 のような点か、チャットを入力。
typed-local = h8 のように点を入力。Esc で消去。
not-a-point-local = 点は h8 のように入力します。
not-a-point = 点は h8 のように入力します。チャットは Tab。
keyboard-layout = 座標とショートカットは英字配列で入力します。
paste-ignored = 貼り付けは無視しました。チャットは先に Tab。
    .typed = 複数の行が一度に届いたため、無視しました。

## Openings

opening-place = { $you ->
    [yes] { $number }手目（{ $color }）を{ $zone }に打ってください。
   *[no] { $name } が{ $number }手目（{ $color }）を{ $zone }に打ちます。
}
zone-anywhere = 好きな所
zone-center = 天元
zone-inside = { $side }x{ $side }の中
    .typed = 中央{ $side }x{ $side }の中
zone-outside = 中央{ $side }x{ $side }の外
opening-swap2-opener = 3手を並べた後、相手が黒白を選びます。
opening-swap2-two = あと2手を並べた後、仮先が黒白を選びます。
opening-choose = { $you ->
    [yes] あなたの番: 黒白を選んでください。
   *[no] { $name } が黒白を選んでいます。
}
opening-choose-or-add = { $you ->
    [yes] あなたの番: 黒白を選ぶか、2手足します。
   *[no] { $name } が黒白を選ぶか、2手足します。
}
opening-choose-or-offer = { $you ->
    [yes] あなたの番: 5手目の打ち方を選びます。
   *[no] { $name } は5手目を打つか、交替か、十題の提示を選べます。
}
opening-count = { $you ->
    [yes] あなたの番: 黒5の題数を指定します。
   *[no] { $name } が黒5の題数を考えています。
}
opening-count-why = 題数が多いほど白が有利です。この後に交替があります。
opening-counted = { $name } は{ $count }題を指定しました。
opening-rif-next = 白が4手目を打ち、黒が5手目を二題示します。
opening-soosyrv-next = 白が4手目と題数を示し、もう一度交替できます。
opening-offer = { $you ->
    [yes] あなたの番: 5手目を{ $count }題示します。
   *[no] { $name } が5手目を{ $count }題選んでいます。
}
opening-pick = { $you ->
    [yes] { $count }か所の印から黒5を選び、6手目です。
   *[no] { $name } が{ $count }か所の印から黒5を選んでいます。
}
opening-offering = 非対称の5手目を{ $due }題（現在{ $count }題）
opening-offering-keys = Enter で印を付け外し、Esc で戻ります。
    .typed = 点を1行に1つ入力します。同じ点をもう一度入力すると外れます。
opening-classic = 珠型は { $name }。
opening-name = { $code } { $code ->
    [D1] 寒星
    [D2] 渓月
    [D3] 疎星
    [D4] 花月
    [D5] 残月
    [D6] 雨月
    [D7] 金星
    [D8] 松月
    [D9] 丘月
    [D10] 新月
    [D11] 瑞星
    [D12] 山月
    [D13] 遊星
    [I1] 長星
    [I2] 峡月
    [I3] 恒星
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
opening-took = { $name } は{ $color }を選びました。
choice-keep = { $color }のまま{ $number }手目を打つ
choice-swap = 交替して{ $color }を持つ
choice-take-and-play = 交替して{ $color }で{ $number }手目を打つ
choice-stay = { $color }のまま
choice-add-two = 2手足して相手に選ばせる
choice-offer = 黒のまま{ $count }題を示す
choice-count = { $count ->
    [1] 1題（選択なし）
   *[other] { $count }題
}
move-pass = パス

## Chat and prompt

chat = チャット
chat-lobby = ロビーのチャット
chat-placeholder = チャットを入力（Tab）
shortcut-waits = { $key } … 続けて打つとチャットになります。
chat-older = チャット（下に新着{ $count }件）
chat-delayed = チャット（対局者には終局後）
prompt-unknown = 不明なコマンドです。? で一覧。
    .typed = 不明なコマンドです。help で一覧、チャットは say に続けて入力します。
prompt-new-name = 新しい名前も入力します。例 :name calm-heron
prompt-needs-code = コードも入力します。例 :join K7QF
prompt-needs-name = 相手の名前も入力します。例 :challenge calm-heron
prompt-lobby-only = ロビーで使えます。
prompt-title = コマンド

## Footer

key-settings = 設定
key-step-back = 戻る
key-step-on = 進む
key-numbers = 手順
key-replay = 再生
key-page = ページ
key-rule = ルール
key-profile = 成績
key-games = 棋譜
key-bots = 人/ボット
key-everyone = 自分/全員
key-more = 続き
key-commands = コマンド
key-accept = 受ける
key-decline = 断る
key-history = 履歴
key-challenge = 挑戦
key-mark = 印
key-pick = 選ぶ
key-play = 対局
key-sit = 着席
key-return = 戻る
key-watch = 観戦
key-new = 新規
key-computer = CPU
key-match = 対戦
key-chat = チャット
key-help = ヘルプ
key-quit = 終了
key-move = 移動
key-place = 着手
key-menu = メニュー
key-leave = 退室
key-rematch = 再戦
key-send = 送信
key-back = 戻る
key-run = 実行
key-complete = 補完
key-cancel = 取消
key-choose = 選択
key-change = 変更
key-start = 開始
key-scroll = スクロール
key-close = 閉じる

## Dialogs

form-new = 部屋を作る
form-computer = CPUと対局
form-position = ここから打ち継ぐ
form-quick = クイック対局
form-replaces = 打ちかけのCPU戦は終了します。
form-challenge = { $name } に挑戦
form-send = 挑戦する
form-create = 作成
form-play = 対局開始
form-find = 相手を探す
field-name = 名前
field-color = 手番
field-level = レベル
field-preset = 種類
field-private = 入室
field-rated = レート戦
value-rated = はい
value-unrated = いいえ
field-details = 詳細
field-rule = ルール
field-opening = 開局規定
field-clock = 持ち時間
field-width = 横
field-height = 縦
field-length = 並べる数
field-fouls = 禁手
value-public = 誰でも
value-private = コードを知る人
value-hidden = 非表示
value-shown = 表示
value-marked = 印を付けて防ぐ
value-strict = 印なしで負け
about-standard = ちょうど五つ。六つは勝ちになりません。
about-renju = 黒は三々・四々・長連が禁手です。
about-freestyle = { $length }つ以上並べたら勝ちです。
about-free = 初手からどこにでも打てます。
about-pro = 黒は天元から始め、3手目は中央5x5の外に打ちます。
about-swap2 = 一方が3手を並べ、もう一方が黒白を選びます。
about-taraguchi10 = 5手目まで、1手ごとに黒白を交替できます。
about-soosyrv8 = 珠型の後に交替、4手目と題数の後にも交替できます。
about-yamaguchi = 山口ルール。仮先が珠型と題数を示し、仮後は交替できます。
about-rif = 旧 RIF 規定。珠型の後に交替でき、黒5は二題です。
value-black = 黒（先手）
value-level = { $level ->
    [1] 1 はじめて
    [2] 2 入門
    [3] 3 初級
    [4] 4 中級
    [5] 5 上級
    [6] 6 強豪
    [7] 7 達人
    [8] 8 師範
    [9] 9 王者
   *[other] { $level } 全力
}
missed-title = 留守の間に
missed-replay = 棋譜を再生
menu-title = 対局
menu-back = 盤に戻る
menu-resign = 投了する
menu-abort = 対局を中止
menu-claim = 勝ちを申請
menu-draw = 引き分けを提案
menu-takeback = 待った
menu-give-time = 15秒を贈る
menu-pass = パス
menu-accept = 申し出を受ける
menu-decline = 申し出を断る
menu-numbers = 手順の表示を切り替え
menu-open = 観戦を許可
menu-close = 観戦を締め切る
menu-rematch = 再戦
menu-computer = 待つ間CPUと打つ
menu-invite = 招待をコピー
menu-put-aside = 打ちかけにする
menu-step-out = ロビーで待つ
menu-leave = 退室する
menu-help = ヘルプ
resign-title = 投了しますか？
resign-body = { $color }の負けになります。
resign-yes = はい、投了します
resign-no = いいえ、続けます
leave-title = 退室しますか？
leave-body = 今退室すると投了になります。
leave-yes = はい、投了して退室
leave-body-abort = 今退室すると対局は中止です。勝敗はつきません。
leave-yes-abort = はい、退室します
challenge-title = 挑戦
challenge-body = { $name } から挑戦です: { $settings }。
challenge-first = あなたが先手です。
challenge-second = 相手が先手です。
challenge-accept = 受ける
challenge-decline = 断る
playing-title = 進行中の対局
playing-none = 進行中の対局はありません。
playing-anyone = 誰でも
playing-mine = 自分の番
playing-mine-offer = 自分の番・申し出
playing-by-code = コード制
playing-theirs = 相手の番
playing-offer = 申し出
playing-not-begun = 開始待ち
playing-no-next = ほかにあなたの番の対局はありません。
playing-due = { $count }局であなたの番です。] で移動。
    .typed = { $count }局であなたの番です。next と入力してください。
playing-deadline = 期限は { $date }。
playing-all = 全{ $count }局: a
playing-how = 通信対局をするには、挑戦や部屋作りで「通信対局」を選びます。
    .typed = 通信対局をするには、持ち時間を日数で指定します。例: challenge 名前 3d
holiday-title = 休暇を取る
holiday-end = 休暇を終える
holiday-on = { $until } まで時計は止まります。今年の休暇は残り{ $days_left }日です。
holiday-off = 休暇中ではありません。今年の休暇は残り{ $days_left }日です。
notes-text = メモ: { $text }
notes-line = { $first } なら { $rest }
notes-none = この対局にはメモも予約手もありません。
notes-title = メモ
notes-odd-line = 自分の手で手順を終えて、もう一度 v を押してください。
try-title = 試し打ち
try-footnote = 双方の石を置けます。誰にも見えず、エンジンは使えません。相手の番なら v で予約手にできます。
try-keep = 予約手にする
status-days-open = 接続していなくても{ $span }待ちます。
status-days-challenging = { $name } の返答を待っています。
status-days-first = { $span }以内に着手がないと流局です。
status-days-leave = 退室しても対局は残ります。
menu-withdraw = 挑戦を取り下げる
menu-try = 試し打ち
menu-conditional = 予約手を追加
menu-clear-conditional = 予約手を消す
menu-note = 自分用のメモを書く
key-next-game = 次の対局
key-try = 試す
key-keep = 保存
key-study = 研究
key-done = 完了
key-comment = コメント
key-engine = エンジン
key-chapter = 章
key-explore = 定石
key-prove = 詰み
key-message = 伝言
players-title = 接続中の人
players-filter = 入力して検索
players-none = 該当する人はいません。閉じて、b でCPUと打つか、n で部屋を作れます。
ready-check-title = 相手が来ました
ready-check-body = 準備はいいですか？{ $name } が着席し、あと{ $seconds }秒待ちます。
ready-check-banner = 相手が来ました！入力を終えるか Esc。
ready-check-yes = はい、始めます
ready-check-no = いいえ、席を譲ります

## Account, history and rankings

main-title = メニュー
main-new = 部屋を作る
main-players = 接続中の人
main-games = 過去の対局
main-leaderboard = ランキング
main-profile = 自分の成績
main-name = 名前を変える
main-keys = 鍵と端末
keys-title = 鍵
keys-body = どの鍵でも { $name } としてログインできます。
keys-this = 使用中
keys-link = 別の端末を連携
keys-remove-title = この鍵を削除しますか？
keys-remove-body = { $key } ではログインできなくなります。
keys-remove-yes = はい、削除します
keys-remove-no = いいえ、残します
link-title = 別の端末を連携
link-body = 10分以内に別の端末で :link { $code } と入力してください。コードは1回限りで、使った人はあなたのアカウントに入れます。
close = 閉じる
games-everyone = 最近の対局
games-mine = 自分の対局
games-of = { $name } の対局
games-none = 終局した対局はまだありません。閉じて b を押すとCPUと打てます。
    .typed = 終局した対局はまだありません。computer と入力すると打てます。
games-page = { $page }ページ
leaderboard-title = ランキング: { $rule }
leaderboard-bots-title = ボットのランキング: { $rule }
leaderboard-none = このルールのレート戦はまだありません。ロビーで m を押し、「競技」か「連珠」のレート戦を選んでください。
    .typed = レート戦はまだありません。match standard swap2 rated と入力してください。
leaderboard-provisional = ? は暫定レーティング
game-count = { $count }局
profile-joined = { $date } から参加
profile-results = 対人戦: { $wins }勝 { $draws }分 { $losses }敗
profile-level = { $level ->
    [0] CPUにはまだ勝っていません
   *[other] 勝ったCPUの最高レベル: { $level }
}
profile-score = あなたとの対戦成績: { $score }
profile-puzzles = 詰連珠: { $count }問で { $rating }、ラッシュ最高 { $rush }
profile-weak = 要練習: { $themes }
profile-rating = { $rule }: { $rating }（{ $games }）
profile-unrated = レート戦はまだありません。「競技」と「連珠」はレート戦にできます。
stats-online = 接続中の人: { $count }
stats-today = 今日（UTC）の終局数: { $count }
stats-in-all = これまでの終局数: { $count }
replay-title = 対局 { $id } · { $date }
replay-export = 保存: ssh { $destination } export { $code }
replay-place = { $shown }/{ $count }手目
replay-placed = { $name } が { $point } に打ちました。
replay-passed = { $name } がパスしました。
replay-adds-two = { $name } は2手足すことにしました。
replay-offers = { $name } がこの5手目を示しました。

## Help

help-title = ヘルプ
help-more = 続き
help-home =
    # ロビー
    ↑ ↓, Enter|行を選ぶ。部屋は空席があれば着席、なければ観戦
    @← →|「打つ」と部屋の一覧を行き来
    b|CPUと対局
    @m, f, n|クイック対局、友だちを招待、部屋を作る
    @c|大会の参加・観戦・主催
    u, y|レッスン・詰連珠・解析盤、研究
    @w|空席があっても、表示中の対局を観戦
    t|注目の対局を続けて観る
    @p|接続中の人に挑戦、非表示、通報
    g, i|過去の対局、自分の成績
    @a, ]|通信対局の一覧、自分の番の対局へ
    @o, e|フレンド、受信箱
    @l|ランキング
    s, z|設定、言語
    @Esc|これらすべてのメニュー
help-room =
    # 対局中
    矢印, Enter|カーソルを動かして着手（Space やクリックでも）
    h8, Enter|点を入力して着手
    Esc|メニュー: 引き分け、待った、パス、投了、退室
    !|CPU戦でのヒント
    +|相手に15秒を贈る
    @u, ]|通信対局で試し打ち、次の対局へ
    , . #|手を戻す、進める、手順を表示
    r, v, s|終局後に先後を替えて再戦、検討、みんなで検討盤へ
help-replay =
    # 棋譜の再生
    ← →, Home, End|1手ずつ移動、最初へ、最後へ
    v|エンジンの検討を見る
    n, t|検討中に次の悪手へ、勝負所へ
    c|ここからCPUや友だちと打ち継ぐ
    m|自分の悪手に代わる手を探す
    p|エンジンの読み筋を並べる
    a, y|ここから自分で並べる、研究にする
    {"#"}|手順を表示
help-analysis =
    # 解析盤
    矢印, Enter|双方の石を置く（点の入力やクリックでも）
    , .|1手戻す、進める
    !|エンジンの最善手を打つ
    % @ y|定石検索、詰みを探す、研究にする
    v|ここからCPUや友だちと打ち継ぐ
    x, z|ルールを変える、盤を空にする
help-try =
    # 試し打ち
    矢印, Enter|双方の石を置く（点の入力でも）
    , .|戻る、進む
    v|相手の番なら、手順を予約手にする
help-puzzle =
    # 詰連珠
    矢印, Enter|石を置く（点の入力やクリックでも）
    !|ヒント。言葉、石、点、正解の順に出ます
    ← →, Enter|終了後に正解をたどる、次へ
help-lesson =
    # レッスン
    矢印, Enter|指示された石を置く（点の入力やクリックでも）
    Enter|正解したら次へ
help-dialog =
    # この画面
help-general =
    # どこでも
    @Tab|ロビーや部屋でチャットに出入り。文を打ち始めても入れます
    Shift-Tab|小さい画面で対局の詳細を表示
    : か /|点やコマンドの入力欄と、コマンド一覧
    ?, q, Ctrl-C|このヘルプ、戻る・終了、切断
    # 遊び方
    黒から交互に、空いている交点に石を置きます。縦・横・斜めのどれかに五つ並べたら勝ちです。盤が埋まったら引き分け（満局）です。
    # ルール
    フリー|五つ以上並べたら勝ち。
    五目|ちょうど五つ。六つ以上は勝ちになりません。
    連珠|黒はちょうど五つで勝ち、三々・四々・長連（六つ以上）は禁手です。禁点には × が付きます。「禁手負け」の部屋では印がなく、打つと負けです。
    プロ|1手目は天元、3手目は中央5x5の外。
    Swap2|仮先が3手を並べます。仮後は黒白を選ぶか、2手足して仮先に選ばせます。
    タラグチ10|五珠交替打ち。5手目まで中央の範囲を順に広げて打ち、1手ごとに交替できます。黒は5手目を十題示して白に選ばせることもできます。
    ソーソロフ8|四珠交替打ち。仮先が珠型を示し、交替できます。白が4手目と8までの題数を示し、また交替できます。黒が題数分の5手目を示し、白が一つ選びます。
    題数指定|山口ルール。仮先が珠型と題数を示し、交替は1回です。
    二題打ち|旧 RIF 規定。交替は1回で、5手目は常に二題です。
    持ち時間|10+5 は各10分で、1手ごとに5秒加算。切れたら負けです。
    # コマンド

## Verbs

verb-join = コードで部屋に着席
verb-computer = CPUと対局
verb-new = 部屋を作る
verb-match = 次に希望した人と対局
verb-players = 接続中の人
verb-watch = 部屋を観戦
verb-challenge = 挑戦する。1手3日なら 3d のように条件も付けられます
verb-playing = 進行中の対局を急ぐ順に表示
verb-next = 自分の番の次の対局へ
verb-holiday = 通信対局の時計を止める。0 で終了
verb-if = 予約手を設定。例: if h9 i10。指定なしで消去
verb-note = この対局の自分用メモを読む・書く。- で消去
verb-tournaments = 大会の一覧
verb-tournament = 大会の会場へ。join、bye、start も使えます
verb-organise = 大会を作る。例: organise swiss rounds=5 renju
verb-explore = この手順の後に打たれた手
verb-studies = 自分の研究と公開の研究
verb-study = 研究を開く・作る: study 対局、study new 手順
verb-try = この局面からエンジンなしで試し打ち
verb-friends = フォロー中の人
verb-follow = フォローする。相互フォローでフレンドになります
verb-unfollow = フォローをやめる
verb-message = 個人メッセージを送る
verb-inbox = メッセージ、挑戦、結果
verb-friends-only = メッセージと挑戦をフレンドに限る・元に戻す
verb-draw = 引き分けを提案
verb-takeback = 待ったを求める
verb-rematch = 先後を替えて再戦
verb-accept = 申し出や挑戦を受ける
verb-decline = 申し出や挑戦を断る
verb-pass = パス。2回続くと引き分け
verb-abort = 双方が打つ前に対局を中止
verb-claim = 打たなくなった相手への勝ちを申請
verb-invite = 友だちを招くコマンドをコピー
verb-moretime = 相手に15秒を贈る
verb-resign = 投了する
verb-name = 名前を変える
verb-keys = SSH 鍵の一覧と削除、端末の連携
verb-link = この端末の鍵を、コードを出したアカウントに連携
verb-resume = ゲストとして席に戻る
verb-ignore = その人のチャットと挑戦を非表示
verb-unignore = 非表示をやめる
verb-language = 言語を選ぶ
verb-report = 管理者に通報
verb-delete-account = 名前、鍵、レーティングを消去
verb-games = 自分や他の人の過去の対局
verb-profile = 自分や他の人の成績
verb-leaderboard = ランキング
verb-stats = 人数と対局数
verb-hint = CPU戦で良い手を表示
verb-review = 終局した対局をエンジンで検討
verb-tv = 注目の対局を観る
verb-replay = ID を指定して棋譜を再生
verb-analyze = 解析盤
verb-puzzle = 詰連珠。番号や fork などのテーマも指定できます
verb-rush = 3分間でできるだけ多く解く
verb-missed = 逃した勝ちから出題
verb-daily = 今日の一問
verb-lesson = レッスンの続き
verb-course = レッスンの一覧
verb-learn = 問題の種類の一覧
verb-help = 操作とルール
verb-settings = テーマ、色、マウス、キー
verb-leave = 退室する
verb-quit = 切断する
argument-room = 部屋
    .typed = コード
argument-name = 名前
argument-code = コード
argument-report = 名前 理由
argument-game = 対局
argument-moves = 手順
argument-number = 番号
argument-puzzle = 番号|テーマ
argument-text = 文
argument-message = 名前 文
argument-days = 日数
argument-terms = 条件
argument-language = 言語

## Reviews, analysis, puzzles and the exhibition

assisted = 補助あり
exhibition = 模範対局
status-exhibition = 模範対局: CPUどうしが打っています。
status-review = v でエンジンの検討を見られます。
    .typed = review でエンジンの検討を見られます。
status-level = レベル{ $level }がおすすめです。b で対局。
    .typed = レベル{ $level }がおすすめです。computer と入力してください。
main-watch-best = 注目の対局を観る
learn-daily = 今日の一問・{ $tier ->
    [0] 初級
    [1] 中級
   *[other] 上級
}（{ $rating }）
learn-done = { $name }（済）
learn-puzzles = 実力に合った問題
learn-themes = テーマ別の練習
learn-rush = 3分ラッシュ
learn-missed = 逃した勝ち
theme-finish = 仕上げ
theme-finish-hint = あと少しで完成する連があります。
theme-fork = 両勝ち
theme-fork-hint = 1手で二つの狙いを作れます。
theme-fours = 四追い
theme-fours-hint = 毎手、四を作って受けを強制します。
theme-threats = 追い詰め
theme-threats-hint = 四だけでは勝てません。三やミセ手を使います。
theme-defence = 唯一の防ぎ
theme-defence-hint = 相手の番ならどう勝つかを考えましょう。
theme-trap = 禁手狙い
theme-trap-hint = 黒が禁点でしか止められない四を作ります。
theme-score = { $theme }{ $tried ->
    [0] {""}
   *[other] （{ $solved }/{ $tried }）
}
training-own = 自分の対局から
training-step = ステップ { $number }/{ $count }
training-hint = ヒントを見る
training-improve = 実戦は { $fault } でした。もっと良い手は？
training-defend = 負けない唯一の手を探してください。
training-missed-win = ここで勝ちがありました。探してください。
training-not-better = { $tried } では不十分です。もう一度。
training-reason = { $at } について: { $remark }
hint-stones = { $stones } に注目。
hint-close = ほかの石の近くに打ちましょう。
hint-point = { $points } はどうでしょう。
rush-score = 正解 { $solved } · 失敗 { $missed }/{ $most }
rush-over = ラッシュ終了: { $solved }問正解。最高は{ $best }問です。
solution-start = 開始局面です。
solution-step = { $number }/{ $count }: { $color } { $at }{ $does ->
    [five] {" "}で五連。
    [open_four] {" "}で止まらない四。
    [four_three] {" "}で四三。
    [four] {" "}で四。
    [blocks] {" "}で四を止めます。
    [double_three] {" "}で三々。
    [open_three] {" "}で三。
    [quiet] {" "}で次を狙います。
   *[other] 。
}
puzzle-swing = 詰連珠レート { $rating }（{ $change }）、{ $streak }連続正解。{ $why ->
    [new] 実力を測るため、最初は大きく動きます。
    [harder] 格上の問題は、大きく上がり小さく下がります。
   *[easier] 格下の問題は、小さく上がり大きく下がります。
}
menu-hint = 良い手を見る
menu-assist = 三と四の印を切り替え
menu-review = 対局を検討
hint = { $best } が良い手です。
hint-not-now = ヒントは、CPU戦の開局後、自分の番に使えます。
standing-won = { $color }に必勝手順があります。
standing-ahead = { $color }が優勢: { $percent }%。
standing-level = 形勢は互角です。
setting-assist = 三と四の印
setting-assist-about = CPU戦で三と四に印を付け、形勢を表示します。その対局は「補助あり」になります。
plain-needs-screen = 全画面モードでのみ使えます。
plain-training-words = 点か、hint、solution、next、board、stones、close を入力してください。
plain-analysis-words = 解析盤です。点か、undo、prove、explore、board、stones、close を入力してください。
proof-fours = { $color }の四追い勝ち: { $line }
proof-threats = { $color }の追い詰め勝ち: { $line }
proof-neither = { $color }に四追いも追い詰めもありません。
proof-no-fours = { $color }に四追いはありません。追い詰めの有無は不明です。
proof-unknown = { $color }の勝ちの有無は不明です。
plain-closed = 閉じました。
plain-try-words = エンジンなしの試し打ちです。点か、undo、board、stones、close を入力してください。
command-review = 終局した対局をエンジンで検討する
key-review = 検討
key-hint = ヒント
key-follow = フォロー
key-days = 通信
key-join = 参加
key-open = 開く
key-view = 表示
key-round = 回戦
friends-title = フレンド
friends-none = まだ誰もフォローしていません。f を押して名前を入力します。
    .typed = まだ誰もフォローしていません。follow と名前を入力します。
friends-one-way = ? はあなたを未フォロー
friend-offline = 不在
friend-line = { $name }: { $state }、成績 { $score }
friend-line-one-way = { $name }（あなたを未フォロー）: { $state }、成績 { $score }
friends-only-on = メッセージと挑戦をフレンドに限りました。
friends-only-off = メッセージと挑戦を誰からでも受け付けます。
friends-only-set = メッセージと挑戦をフレンドに限る
friends-only-unset = メッセージと挑戦を全員に開く
player-message = メッセージを送る
player-follow = フォローする
player-unfollow = フォローをやめる
inbox-title = 受信箱
inbox-none = 受信箱は空です。
inbox-unread = 未読が{ $count }件あります。ロビーで e。
    .typed = 未読が{ $count }件あります。inbox と入力してください。
inbox-nobody = 退会した人
inbox-message = { $name }: { $text }
inbox-follow = { $name } があなたをフォローしました。
inbox-paired = { $name } との大会の対局が始まりました（{ $room }）。
inbox-placed = 大会 { $code } は{ $players }人中{ $rank }位でした。
inbox-hall = 会場へ
inbox-accepted = { $name } が挑戦を受けました（{ $room }）。
inbox-declined = { $name } が挑戦を断りました。
inbox-lapsed = { $name } との対局は流局になりました。
inbox-won = { $name } に勝ちました: { $reason }（{ $game }）。
inbox-lost = { $name } に負けました: { $reason }（{ $game }）。
inbox-drew = { $name } と引き分けました: { $reason }（{ $game }）。
inbox-open = 対局へ
inbox-reply = 返信
inbox-back = 受信箱に戻る
prompt-needs-message = 名前と文を入力します。例 :message calm-heron こんにちは
prompt-needs-days = 日数を入力します。例 :holiday 7。0 で休暇を終えます。
key-next = 次へ
key-retry = 再挑戦
key-next-fault = 次の悪手
key-line = 読み筋
key-turning-point = 勝負所
key-analyse = 解析
key-best = 最善
key-play-on = 打ち継ぐ
key-solution = 正解
verdict-good = 普通
verdict-inaccuracy = 疑問手
verdict-mistake = 悪手
verdict-blunder = 大悪手
verdict-missed_win = 勝ち逃し
review-next = 次の悪手
review-retry = 悪手から学ぶ
review-try = m でもっと良い手を探せます。
review-turn = 勝負所
review-line = 読み筋を並べる
analysis-refused = ! でもう一度エンジンに聞きます。
review-title = 検討
review-progress = 検討中: { $done }/{ $count }手…
review-move = { $number }. { $color } { $at }: { $verdict }
review-chances = （黒 { $percent }%）
review-chart = 黒の勝率
review-turned = ここが勝負所でした。
review-turning-point = { $number }手目が勝負所でした。
review-faultless = 悪手は見つかりませんでした。
attack-win = { $kind ->
    [five] { $at } の五連
    [open_four] { $at } の達四勝ち
    [four_three] { $at } の四三勝ち
    [double_three] { $at } の三々勝ち
    [fours] { $at } からの四追い勝ち
   *[threats] { $at } からの追い詰め勝ち
}
attack-threat = { $kind ->
    [five] 五連
    [open_four] 達四
    [four_three] 四三
    [double_three] 三々
    [four] 四
   *[open_three] 三
}
remark-foul = 禁手です。{ $best } が勝りました。
remark-leaves = { $from }–{ $to } の{ $row }を止めていません。{ $best } が必要でした。
remark-allows = { $color }に { $win }を許します。{ $best } が勝りました。
remark-had = { $color }には { $win }がありました。
remark-makes = { $best } が勝りました。その{ $threat }で攻めが続きます。
remark-stops = { $color }に { $best } の{ $threat }を打たれます。先にそこを占めるべきでした。
remark-invites = { $color }に { $at } の{ $threat }で先手を取られます。{ $best } が勝りました。
remark-concedes = { $color }は { $at } から { $stones } を使って攻められます。{ $best } が勝りました。
remark-prepares = { $best } が勝りました。{ $stones } と連係して攻めを狙えます。
remark-far = ほかの石から遠く、攻めにも防ぎにもなりません。{ $best } が勝りました。
review-accuracy = 精度: 黒 { $black }%、白 { $white }%。
review-accuracy-of = 精度 { $percent }%
remark-better = { $best } が勝りました。
remark-withheld = レート戦で進行中の局面です。良い手は後でもう一度ご確認ください。
analysis-title = 解析盤
analysis-to-move = { $color }番
analysis-depth = 深さ { $depth }{ $more }
analysis-line = 読み筋: { $line }
analysis-other = 別案: { $line }
analysis-wins = 勝ち
analysis-loses = 負け
analysis-prove = 詰みを探す
analysis-footnote = 双方の石を置くか、手順を貼り付けます。候補手には勝率（%）が付きます。
analysis-play-on = ここから打ち継ぐ
from-position = { $count }手目から
field-opponent = 相手
field-friend = 相手の名前
value-friend = 友だち
value-computer = CPU
value-any-friend = コードで招待
analysis-best = エンジンの手を打つ
analysis-clear = 盤を空にする
analysis-rule = ルールを変える
analysis-unreadable = 手順として読めません。例: renju h8 i9 g7
analysis-illegal = { $number }手目: { $why }
puzzle-title = 第{ $number }問
puzzle-daily-title = 今日の一問（{ $number }）
puzzle-side = あなたは{ $color }
puzzle-rating = 難易度 { $rating }
puzzle-record = 詰連珠レート { $rating }、{ $streak }連続正解。
puzzle-ask = { $count ->
    [1] 1手で勝ってください。
   *[other] { $count }手で勝ち切ってください。
}
puzzle-go-on = 正解。{ $color }は { $answer }。続けてください。
puzzle-slower = それでも勝ちますが遠回りです。{ $color }は { $answer }。続けてください。
lesson-answer = 答えは { $points }。
puzzle-refuted = { $tried } は { $answer } で失敗です。もう一度。
puzzle-solved = 正解！Enter で次へ。
    .typed = 正解！next で次へ進みます。
lesson-title = レッスン { $number }/{ $count }: { $name }
lesson-missed = 違います。印の点に打ってみましょう。
    .typed = 違います。{ $points } に打ってみましょう。
lesson-five = 五連
lesson-five-1 = 縦・横・斜めに五つ並べたら勝ちです。五連を作りましょう。
lesson-five-1-done = これが五連です。Enter で次へ。
    .typed = これが五連です。next で次へ進みます。
lesson-five-2 = 斜めでも、最後の石が途中に入っても構いません。五連を作りましょう。
lesson-five-2-done = 斜めは見落としやすいので、いつも確かめましょう。
lesson-four = 四
lesson-four-1 = あと一つで五連になる形を「四」といいます。三つの石を四にしましょう。
lesson-four-1-done = 白はすぐ止めるしかないので、先手を保てます。
lesson-four-2 = 白に飛び四があります。止めましょう。
lesson-four-2-done = 止まりました。打つ前に、相手の四がないか確かめましょう。
lesson-open-four = 達四
lesson-open-four-1 = あなたの三は両端が空いています。どちらかの端に打ちましょう。
lesson-open-four-1-done = これが達四（棒四）です。片方を止められても、もう片方で五連です。
lesson-open-four-2 = 飛び三からでも作れます。達四を作りましょう。
lesson-open-four-2-done = 達四は止められません。
lesson-three = 三
lesson-three-1 = あと一つで達四になる形を「三」といいます。作ってみましょう。
lesson-three-1-done = 白は応じないと負けです。
lesson-three-2 = 今度は白に三があります。端を止めましょう。
lesson-three-2-done = これで、伸びても止められる四にしかなりません。
lesson-three-3 = 飛び三も同じく危険です。止めましょう。
lesson-three-3-done = 中止めでも、どちらの端でも止まります。
lesson-double-three = 三々
lesson-double-three-1 = 狙いが一つなら簡単に止められます。三を同時に二つ作る点を探しましょう。
lesson-double-three-1-done = 白が一方を止めても、もう一方が達四になります。
lesson-double-three-2 = 二つの連が交わる点を探しましょう。
lesson-double-three-2-done = 二つの連が同じ点を向いていれば、三々の好機です。
lesson-four-three = 四三
lesson-four-three-1 = もっと強いのは、四と三を同時に作る手です。探しましょう。
lesson-four-three-1-done = 白は四を止めるしかなく、三を止める暇がありません。
lesson-four-three-2 = 四三を作り、五連まで打ちましょう。
lesson-four-three-2-done = 四、達四、五連。多くの対局はこう終わります。
lesson-stop-forks = 急所を防ぐ
lesson-stop-forks-1 = 白にまだ三はありませんが、1手で三々ができます。先にその点を取りましょう。
lesson-stop-forks-1-done = 三々は作られる前に防ぎます。
lesson-stop-forks-2 = 白はあと1手で四三です（ミセ手）。その焦点を取りましょう。
lesson-stop-forks-2-done = 毎手、相手が一番打ちたい所を考えましょう。
lesson-fours = 四追い
lesson-fours-1 = 一度でも手を渡すと、白の三で負けです。四を続けて五連まで打ちましょう。
lesson-fours-1-done = どの四も受けを強制し、次の四の石を残しました。
lesson-fours-2 = 今度は実戦から。次の四につながる四から始めましょう。
lesson-fours-2-done = これを四追い（VCF）といいます。
lesson-threats = 追い詰め
lesson-threats-1 = 三も受けを強制します。三と四で勝ちましょう。
lesson-threats-1-done = 四と違い、三には受けが複数あります。どの受けにも勝つ必要があります。
lesson-threats-2 = もう一問。追い手を続けて、両勝ちを目指しましょう。
lesson-threats-2-done = これを追い詰め（VCT）といいます。
lesson-tempo = 先手で防ぐ
lesson-tempo-1 = 双方に三があり、あなたの番です。速いのはどちらでしょう？
lesson-tempo-1-done = 先に勝てるなら、防ぐ必要はありません。
lesson-tempo-2 = 白の三はどちらの端でも止まります。自分の攻めにもなる側を選びましょう。
lesson-tempo-2-done = 今度は白が応じる番です。これがノリ手です。
lesson-tempo-3 = 防ぎが一つしかないこともよくあります。探しましょう。
lesson-tempo-3-done = 止める前に、相手の次の手を読みましょう。
lesson-opening = 序盤
lesson-opening-1 = 石を並べるには四方に広さが必要です。一番広いのはどこでしょう？
lesson-opening-1-done = 中央の天元です。
lesson-opening-2 = あなたは白です。離れず、黒石の隣に打ちましょう。
lesson-opening-2-done = そこなら一つの筋を止め、ほかの筋にも届きます。
lesson-opening-3 = 白に止められていない筋で、連（二つ並び）を作りましょう。
lesson-opening-3-done = まず連を増やします。早すぎる三は止められるだけです。
lesson-swap2 = Swap2
lesson-swap2-1 = 先手はとても有利です。Swap2 では一方が3手を並べ、もう一方が黒白を選びます。持ちたい側の石を選びましょう。
lesson-swap2-1-done = 黒は中央に連があり、白には何もありません。
lesson-swap2-2 = では、ここでは？持ちたい側の石を選びましょう。
lesson-swap2-2-done = 白が中央を占め、手番も白です。
lesson-swap2-3 = 今度はあなたが並べます。3手目が中央寄りだと相手に黒を取られます。盤端に打ちましょう。
lesson-swap2-3-done = 仮先は互角の局面を目指します。
lesson-fouls = 連珠の禁手
lesson-fouls-1 = 連珠では黒に三つの禁手があります。まずは三々。黒が打てない点を探しましょう。
lesson-fouls-1-done = 禁手です。対局では禁点に印が付きます。
lesson-fouls-2 = 二つ目は、四を同時に二つ作る四々です。探しましょう。
lesson-fouls-2-done = これも禁手です。黒の両勝ちは四三だけです。
lesson-fouls-3 = 三つ目は、六つ以上並ぶ長連です。探しましょう。
lesson-fouls-3-done = 黒はちょうど五つで勝ちです。白に禁手はありません。
lesson-trap = 禁手狙い
lesson-trap-1 = 今度は白番です。黒が禁点でしか止められない四を作り、五連にしましょう。
lesson-trap-1-done = 黒は止められず、負けです。
lesson-trap-2 = 今度は実戦から。
lesson-trap-2-done = これで全課程修了です。詰連珠はロビーで u。
    .typed = これで全課程修了です。詰連珠は puzzle と入力します。

## Settings

preferences-title = 設定
preferences-title-guest = 設定（今回のみ）
setting-language = 言語
setting-language-about = 「自動」は端末の LANG に従います。
setting-theme = テーマ
setting-theme-about = 「木目」は端末の背景色のまま、ほかは専用の背景です。
setting-depth = 色数
setting-depth-about = 色がおかしいときは減らしてください。
setting-symbols = 記号
setting-symbols-about = 盤の線がずれるときは「全角幅」か「ASCII」をお試しください。
setting-board = 盤
setting-board-about = 「自動」は端末が対応する最良の表示です。ほかの画像形式は、閉じたときに試します。
setting-mouse = マウス
setting-mouse-about = オフにすると、いつもどおり文字を選択できます。
setting-confirm = 2回タップ
setting-confirm-about = 1回目で位置を決め、2回目で着手します。
setting-vim = Vim キー
setting-vim-about = h、j、k、l で移動。点は :h8 のように入力します。
setting-bell = ベル
setting-bell-about = 対人戦の開始、自分の番、残り時間わずかで鳴ります。通知が出る端末もあります。
setting-zone = 時差
setting-zone-about = チャットと大会の時刻に使います。
option-automatic = 自動
option-on = オン
option-off = オフ
option-wood = 木目
option-dark = ダーク
option-light = ライト
option-contrast = 高コントラスト
option-full = フルカラー
option-indexed = 256
option-sixteen = 16
option-mono = なし
option-unicode = Unicode
option-wide = 全角幅
option-ascii = ASCII
option-wide_stones = 文字（大きい石）
option-narrow_stones = 文字（小さい石）
option-kitty = 画像（kitty）
option-sixel = 画像（sixel）
option-iterm2 = 画像（iTerm2）

## Line mode

plain-welcome = 五目並べへようこそ、{ $name } さん。computer ですぐ対局、help で説明です。
plain-lobby = ロビーです。部屋は{ $rooms }、接続中は{ $players }人です。
plain-room = { $name }、コード { $code } にいます: { $settings }。
plain-players = 黒は { $black }、白は { $white } です。
plain-placed = { $number }手目: { $color } { $point }。
plain-offered = { $name } の提示: { $points }。
plain-said = { $name } の発言: { $text }
plain-stones = { $color }、{ $count }個: { $points }
plain-forbidden = 黒の禁点: { $points }
plain-clocks = 残り時間は黒 { $black }、白 { $white } です。
plain-open-room = { $players } が待機中: { $settings }。join { $code } で着席します。
plain-full-room = { $players }: { $settings }。watch { $code } で観戦します。
plain-ready-check = { $name } が着席しました。30秒以内に ready と入力してください。
plain-type = 次に続けて入力してください: { $start }
plain-answer = 答えの番号を入力してください。
plain-preferred = 設定を変更しました。
plain-bad-term = 「{ $word }」は対局の条件ではないか、ほかの条件と合いません。help をご覧ください。
bad-level = レベルは1から{ $max }までです。
verb-separator = 、
verb-in-list = { $verb }{ $arguments }{ $verb ->
    [computer] （CPU戦）
    [new] （部屋を作る）
    [match] （クイック対局）
    [board] （盤面）
    [stones] （石の位置）
    [moves] （棋譜）
    [status] （状況）
    [draw] （引き分け）
    [takeback] （待った）
    [resign] （投了）
    [hint] （ヒント）
    [review] （検討）
    [tv] （観戦）
    [ignore] （非表示）
    [report] （通報）
   *[other] {""}
}
plain-help-start =
    始める: { $verbs }。条件も付けられます。例: computer 3 white renju
    条件: レベル1～10。black、white、random。freestyle、standard、renju。strict。pro、swap2、taraguchi10、soosyrv8、yamaguchi、rif。9x9 などの盤。10+5、30s、3d、untimed などの持ち時間。private。rated。最後に from と開始手順。
plain-help-people = 人を探す: { $verbs }。
plain-help-chat = チャット: { $verbs }。
plain-help-board =
    着手は点を入力します。列は左から a、行は下から 1 で、h8 が天元です。
    見る: { $verbs }。
plain-help-game = 対局中: { $verbs }。
plain-help-days = 通信対局: { $verbs }。
plain-help-friends = フレンド: { $verbs }。
plain-help-tournaments = 大会: { $verbs }。
plain-help-engine = エンジン: { $verbs }。
plain-help-learn = 学ぶ: { $verbs }。
plain-help-history = 記録: { $verbs }。
plain-help-account = 自分: { $verbs }。
plain-help-others = その他: { $verbs }。

## Commands over ssh

commands-head =
    SSH で遊ぶ五目並べと連珠。

    対局:  ssh { $destination }
    実行:  ssh { $destination } コマンド
commands-foot = 一覧や表示のコマンドには --json を付けられます。詳しくは コマンド --help。
command-help = コマンドの一覧
command-whoami = 自分の名前と鍵を表示する
command-rooms = 公開の部屋の一覧
command-players = 接続中の人の一覧
command-leaderboard = ルール別のランキング
command-games = 自分や他の人の過去の対局
command-profile = 自分や他の人の成績
command-stats = 接続人数と対局数
command-playing = 進行中の対局を急ぐ順に表示する
command-tournaments = 大会の一覧
command-tournament = 大会の順位と最新の回戦
command-board = 部屋の盤面を表示する
command-move = 通信対局で着手する
command-friends = フォロー中の人の一覧
command-inbox = メッセージ、挑戦、結果を読む
command-account = プロフィール、鍵、メッセージ、メモを JSON で出力する
command-export = 対局、研究、大会、個人の棋譜をファイルとして出力する
command-import = 標準入力の棋譜から研究を作る
command-explore = この手順の後に打たれた手の一覧
command-studies = 自分の研究と公開の研究の一覧
export-not-text = この形式はテキストではありません。-t を付けず、> ファイル で保存してください。
import-cut-off = 2分以内にファイルが届きませんでした。import < ファイル で送ってください。
import-busy = 別の大きな研究を転送中です。少し後でお試しください。
import-too-long = ファイルが上限の { $limit } MiB を超えています。大きなものは手元で gomoku play ファイル で開けます。
import-done = 研究 { $code }（{ $chapters }章、{ $access ->
    [private] 非公開。研究の中で :access code と入力すると他の人も入れます
    [code] コードを知る人に公開
   *[public] 公開
}）を作りました。開くには: ssh -t { $destination } join { $code }
command-admin = サーバーを管理する（管理者の鍵が必要）
command-plain = スクリーンリーダー向けの行モードで遊ぶ
command-api = プログラムとして JSON Lines で対局する
command-join = 部屋に着席する。満席なら観戦（ssh -t が必要）
command-watch = 部屋を観戦する（ssh -t が必要）
command-replay = 棋譜を再生する（ssh -t が必要）
command-resume = ゲストとして席に戻る（ssh -t が必要）
command-unknown =
    「{ $word }」というコマンドはありません。{ $advice }
    一覧: ssh { $destination } help
command-nearest = 「{ $name }」のことですか？
command-no-shell = ここは対局サーバーで、シェルはありません。
table-key = { $key }  追加日 { $date }
table-rooms = 部屋|名前|対局者|状態|手数|観戦|条件
table-no-rooms = 部屋はありません。作るには: ssh { $destination }
table-waiting = 相手待ち
table-playing = 対局中
table-over = 終局
table-aborted = 中止
table-players = 名前|状態
table-playing-games = 部屋|相手|手番|残り
table-no-players = 誰も接続していません。
table-standings = 順位|名前|レート|局数
table-no-standings = レーティングはまだありません。
table-next-page = 続きは --page { $page } を付けてください
table-games = 対局|日付|黒|白|結果|手数|ルール|珠型
table-no-games = 終局した対局はありません。
table-older = 以前の対局は --before { $before } を付けてください

## Outside the screen

goodbye = { $name } さん、ありがとうございました。またどうぞ！
goodbye-mid-game = 対局は続いています。席を保つには、すぐ戻ってください。
goodbye-guest = 対局は続いています。席に戻るには: ssh -t { $destination } resume { $code }
goodbye-closing = サーバーを停止します。進行中の対局は保存されています。
host-playing = 対局中: { $names }
host-connected = 接続中: { $names }
host-stays = 全員が退出するまでサーバーは動き続けます。
host-keys = Enter で戻ります。Ctrl-C で対局を保存し、すぐにサーバーを止めます。
needs-terminal =
    端末が必要です。次のように接続してください:

        ssh -t { $destination }{ $command }

    行モードなら: ssh { $destination } plain
disconnected-full = サーバーが満員です。数分後にお試しください。
server-fault = サーバーの不具合で接続が終了しました。対局は無事です。接続し直してください。
too-many-requests = セッションは{ $limit }回の要求以内に開始してください。送る環境変数を減らしてください。
stream-closed = サーバーがストリームを閉じました。

## Moderation

refusal-bad_edict = 管理コマンドではありません。「admin help」で一覧が出ます。
refusal-bad_subject = 名前、鍵の指紋、アドレスのどれでもありません。
refusal-bad_term = 期間は 30m、12h、7d、4w、forever のように書きます。
refusal-guests_cannot_chat = ゲストはチャットできません。SSH 鍵で接続してください。
refusal-is_admin = その人は管理者です。
refusal-muted = 管理者により発言が禁止されています。対局はできます。
refusal-no_address = その人のアドレスはもうわかりません。
refusal-no_such_report = その番号の未処理の通報はありません。
refusal-no_such_sanction = 一致する処分はありません。「admin bans」で一覧が出ます。
refusal-not_admin = 管理者だけができます。
refusal-not_your_name = あなたの名前ではないため、何も削除していません。
refusal-too_many_ignored = 非表示にできる人数の上限です。
refusal-too_many_sanctions = 処分が多すぎます。いくつか解除してください。
refusal-too_many_wrong_codes = コードの間違いが多すぎます。1分お待ちください。
refusal-yourself = それはあなた自身です。
notice-closed_by_admin = 管理者が部屋を閉じました。
notice-ignoring = その人のチャットは表示されず、対局も組まれません。
notice-not_ignoring = 非表示をやめました。
notice-muted = 管理者により発言が禁止されました。対局はできます。
notice-new_report = 新しい通報があります。:admin reports で表示します。
notice-no_account = 今は新しいアカウントを作れないため、ゲストになります。
notice-no_engine = エンジンが止まっています。復旧すると対局が続きます。
notice-renamed_by_admin = 管理者があなたの名前を変更しました。
notice-reported = ありがとうございます。管理者が確認します。
system-announcement = お知らせ: { $text }
disconnected-keys_only = このサーバーはゲストを受け付けません。ssh-keygen で SSH 鍵を作って接続してください。
disconnected-not_listed = このサーバーは招待制です。公開鍵を運営者に送ってください。
disconnected-no_new_accounts = 今は新しいアカウントを作れません。後でお試しください。
disconnected-kicked = 管理者により切断されました。
disconnected-banned = このサーバーの利用は{ $term }禁止されています。
disconnected-account_deleted = アカウントは削除されました。
disconnected-too_slow = 通信の遅れが大きすぎます。接続し直してください。
with-reason = { $sentence }理由: { $reason }
term-forever = 無期限で
term-until = { $time } まで
guests-at = { $address } のゲストと新しい鍵
report-now = 現在の名前は { $name }。
sanction-line = { $term }{ $kind ->
    [ban] 利用禁止
   *[mute] 発言禁止
}: { $whom }。
report-line = #{ $number } { $time }: { $by } が { $name } を通報: { $reason }
player-info-line = { $name }: { $count ->
    [0] 未接続
   *[other] 接続数 { $count }
}
no-reports = 未処理の通報はありません。
no-sanctions = 処分中の人はいません。
no-audit-entries = 管理者の操作はまだありません。
admin-done = 実行しました: { $action }
admin-usage =
    admin reports                   未処理の通報の一覧
    admin dismiss NUMBER            通報を閉じる
    admin who NAME                  鍵とアドレスを表示
    admin kick NAME [REASON]        切断する
    admin mute WHO [TIME] [REASON]  発言禁止（既定は 1h）
    admin ban WHO [TIME] [REASON]   利用禁止（既定は 1d）
    admin unmute WHO, unban WHO     解除する
    admin bans                      処分の一覧
    admin rename NAME NEW           名前を変える
    admin close ROOM                部屋を閉じ、対局を中止
    admin announce TEXT             全員に知らせる
    admin log                       管理者の操作の一覧

    WHO は名前、鍵の指紋、アドレス、アドレス範囲です。
    TIME は 30m、12h、7d、4w、forever のように書きます。
    --address を付けると、同じアドレスの全員も対象です。
admin-title = 管理
admin-reports = 未処理の通報
admin-bans = 処分の一覧
admin-log = 管理者の操作
admin-announce = お知らせ…
admin-commands = すべてのコマンド
admin-dismiss = 通報を閉じる
admin-who = 鍵とアドレス
admin-kick = 切断…
admin-mute = 発言禁止…
admin-ban = 利用禁止…
admin-rename = 名前の変更…
admin-close = この部屋を閉じる…
player-challenge = 挑戦する
player-profile = 成績
player-ignore = 非表示にする
player-unignore = 非表示をやめる
player-report = 通報…
menu-player = { $name } を非表示・通報
ignored-title = 非表示の人
ignored-body = 選ぶと非表示をやめます。
ignored-none = 非表示の人はいません。:ignore と名前を入力すると追加できます。
prompt-needs-report = 名前と理由を入力します。例 :report calm-heron 暴言
main-delete = アカウントを削除
delete-title = アカウントを削除しますか？
delete-body = 名前、鍵、レーティング、設定、研究、メッセージを完全に消去し、通信対局は投了します。対局は名前を伏せて相手の履歴に残ります。続けるには、名前を付けてもう一度入力してください: delete-account { $name }
delete-no = 削除しない
delete-yes = 入力する

## Tournaments

tournament = 大会
tournaments-none = 今は大会がありません。鍵があれば誰でも主催できます。
format-swiss = スイス式
format-round_robin = 総当たり
format-double_round_robin = 2回総当たり
format-arena = アリーナ
about-swiss = 同じ勝ち点の相手と数回戦を打ちます。
about-round_robin = 全員と1局ずつ打ちます。
about-double_round_robin = 全員と、仮先を替えて2局ずつ打ちます。
about-arena = いつでも参加でき、終局ごとに次が組まれます。
eligible-anyone = 人とボット
eligible-people = 人のみ
eligible-bots = ボットのみ
form-tournament = 大会を主催
field-format = 形式
field-rounds = 回戦数
field-minutes = 長さ
field-starts = 開始
field-pace = 次の回戦
field-eligible = 対象
value-no-name = 省略可
value-rounds = { $count }回戦
value-rounds-by-field = 人数に合わせる
value-minutes = { $minutes }分
value-by-hand = 主催者の合図で
value-when-done = 全局の終了後
value-every = { $span }ごと
organise-words = organise に続けて条件を入力します。例: organise swiss rounds=5 renju 10+5 starts=19:30 name=例会。形式: swiss、round-robin、double、arena。ほかに minutes=N、every=N、auto、people、bots、private、only=名前,名前。
organise-bad-word = 「{ $word }」は使えません。例: organise swiss rounds=5 renju 10+5 starts=19:30 name=例会
tournament-in = { $span }後
tournament-open = 受付中
tournament-running = 開催中
tournament-round = { $round }/{ $rounds }回戦
tournament-over = 終了
tournament-players = { $count }人
profile-tournament = { $name }: { $players }人中{ $rank }位（{ $date }）
table-tournaments = コード|名前|状態|条件
table-placings = 順位|名前|勝点|局数|ブッフホルツ|カット|SB|
table-pairings = 席|対局者|結果|コード
table-crosstable = 番号|名前|勝点|結果
column-points = 勝点
column-games = 局数
column-buchholz = BH
column-cut = Cut
column-berger = SB
column-rating = レート
entrant-asks_for_bye = （休み）
entrant-left = （棄権）
entrant-absent = （欠席）
entrant-removed = （除外）
pairing-bye = 不戦勝 1
pairing-half-bye = 休み ½
pairing-rest = 抜け番
decision-paused = 主催者が大会を中断しました。
decision-resumed = 主催者が大会を再開しました。
decision-removed = 主催者が { $name } を除外しました。
decision-swapped = 主催者が次の回戦の { $one } と { $other } を入れ替えました。
decision-corrected = 主催者が{ $round }回戦の { $players } を { $result } に訂正しました。
decision-ended_early = 大会は途中で打ち切られました。
decision-draft_dropped = 参加者か結果が変わったため、組み合わせ案を破棄しました。
decision-rounds_cut = 人数が少ないため、{ $count }回戦までです。
decision-no_pairing_left = これ以上の回戦は組めません。
hall-tab-standings = 順位
hall-tab-games = 対局
hall-tab-crosstable = 星取表
hall-tab-boards = 盤面
hall-tab-log = 記録
hall-by = 主催 { $name }
hall-open = 受付中。主催者が開始します。
hall-starts = 開始まで { $left }。
hall-paused = 中断中。新しい対局は始まりません。
hall-over = { $date } に終了しました。
hall-arena = 残り { $left }。
hall-arena-ending = 時間です。進行中の対局も成績に入ります。
hall-playing = { $round }/{ $rounds }回戦: { $count }局が進行中。
hall-next = { $round }/{ $rounds }回戦まで { $left }。
hall-between = { $round }/{ $rounds }回戦は主催者の合図待ちです。
hall-round = { $round }回戦
hall-draft = { $round }回戦（案）
hall-may-join = Enter で参加します。
    .typed = 参加するには: tournament join
hall-may-start = s で開始。ほかの操作は Esc。
    .typed = 開始するには: tournament start
hall-may-start-or-join = s で開始、Enter で自分も参加。
    .typed = tournament start で開始、tournament join で自分も参加します。
hall-absent = 対局を欠席しました。Enter で復帰します。
    .typed = 対局を欠席しました。復帰するには: tournament join
hall-your-game = あなたの対局が進行中です。Enter で移動。
    .typed = あなたの対局が進行中です。一覧は: playing
hall-needs-key = 参加するには SSH 鍵で接続してください。
hall-has-bye = 次の回戦は半勝で休みます。
hall-in = 参加済み。どこにいても対局は自動で開きます。
hall-in-arena = 参加済み。ここにいれば対局が組まれ、ロビーで休めます。
hall-nobody = まだ参加者はいません。
hall-no-pairings = 組み合わせはまだです。
hall-no-boards = 進行中の対局はありません。
hall-no-log = 主催者による変更はここに記録されます。
hall-no-game = その組み合わせに表示できる対局はありません。
hall-not-in = 先に大会の会場へ入ってください。一覧は: tournaments
hall-admitted = 招待者に加えました。
hall-crosstable-legend = +3 は3番に勝ち、=3 分け、-3 負け、?3 対局中、f 不戦、(1) 不戦勝
hall-words = tournament に続けて: standings、crosstable、pairings [回戦]、join、leave、bye。主催者はさらに: start、draft、swap 名前 名前、pause、resume、admit 名前、remove 名前、result 回戦 席 1-0、end。
hall-menu-join = 参加する
hall-menu-bye = 次の回戦を半勝で休む
hall-menu-no-bye = やはり次の回戦も打つ
hall-menu-withdraw = 大会を棄権する
hall-menu-start = 次の回戦を開始
hall-menu-draft = 次の回戦の案を作って調整
hall-menu-swap = 案の二人を入れ替える
hall-menu-swap-one = { $name } を入れ替える
hall-menu-turn = 仮先を入れ替える
hall-menu-pause = 中断
hall-menu-resume = 再開
hall-menu-admit = 招待者を追加
hall-menu-remove = 大会から除外
hall-menu-cancel = 大会を中止
hall-menu-end = 大会を今すぐ終了
hall-menu-invite = 招待をコピー
hall-menu-export = 棋譜の出力コマンドをコピー
hall-menu-leave = ロビーへ
hall-menu-show = 対局を見る
hall-menu-result = 結果を { $result } にする
hall-end-body = 元に戻せません。進行中の対局は成績に入りません。
hall-start-body = { $count }人で始めますか？途中参加できるのはスイス式とアリーナだけです。
hall-start-no = いいえ、待ちます
hall-drafted = 案は「対局」にあります。合図するまで始まりません。
    .typed = 合図するまで始まりません。
hall-end-no = いいえ、続けます
hall-end-yes = はい

## Studies

home-studies = 研究
menu-share = みんなで検討する
explorer-title = 定石検索
explorer-public = 公開の対局
explorer-own = 自分の対局
explorer-study = この研究の手順
explorer-none = この局面から続いた対局はありません。
explorer-too-deep = 検索できるのは公開の対局の{ $limit }手目までです。
studies-none = 研究はありません。
studies-new = 新しい研究
studies-advice = 研究には変化、コメント、印を残せて、ほかの人も同時に見られます。ファイルの取り込み: ssh { $destination } import < ファイル
studies-advice-local = 研究には変化、コメント、印を残せます。ファイルを開くには: gomoku play ファイル
study-make = 研究にする
study-untitled = 無題の研究
study-shared = 検討盤
study-not-kept = 未保存
study-chapter = 第{ $number }章
study-people = 参加（{ $count }）: { $names }
study-at-start = 開始局面です。
study-move = { $number }手目: { $color } { $at }。
study-move-in-variation = { $number }手目: { $color } { $at }（変化）。
study-variation = 変化
study-next = 次: { $moves }
study-marks = 印: { $marks }。
study-won = { $color }の勝ちです。
study-trying = この手は自分にだけ見えます。= で戻ります。
    .typed = この手は自分にだけ見えます。follow で戻ります。
study-wandering = 別行動中。= で戻ります。
    .typed = 別行動中です。follow で戻ります。
study-blank = 双方の石を置くか、棋譜を貼り付けるか、~ で局面を作ります。
    .typed = 点を入力すると打てます。詳しくは help。
study-blank-private = 双方の石を置くか、棋譜を貼り付けるか、~ で局面を作ります。公開はメニューから。
    .typed = 点を入力すると打てます。詳しくは help。
study-problem-open = 問題: { $color }の最善手を探してください。
study-problem-right = 正解。続けてください。
study-problem-wrong = 違います。= でもう一度。
    .typed = 違います。follow でもう一度。
study-problem-solved = 正解！
study-problem-set = ここから問題です。続きはあなたにだけ見えます。
study-read-on = … ' で続きを読む
study-setting-up = Enter で黒、白、空の順に変わります。できたら ~ を押します。
study-promoted = これを本譜にしました。
study-deleted = 以降の手ごと削除しました。z で戻せます。
    .typed = 以降の手ごと削除しました。undo で戻せます。
study-saved = { $name } に保存しました。
study-created = 自分の研究に保存しました。ロビーの y で一覧が出ます。
study-not-saved = { $name } に書き込めません: { $why }
study-no = いいえ
study-leave = 退出する
explorer-any-rule = すべてのルールで…
study-for-good = 元に戻せません。
study-leave-body = この盤は保存されず、変更は失われます。メニューから写しを残せます。退出しますか？
study-leave-body-local = 変更は未保存です。残すには先に :save NEW.sgf と入力します。退出しますか？
study-edit = 編集
study-comment = コメント
study-comment-menu = コメントの変更・削除…
study-comment-change = 変更する
study-comment-delete = 削除する
study-read = 全文を読む
study-mark = カーソルの点に印を付ける
study-mark-at = { $point } に印
study-label = 文字…
study-no-mark = 印なし
study-promote = これを本譜にする
study-delete-move = この手以降を削除
study-undo = 元に戻す
study-set-up = 局面を作る
study-white-first = 白先にする
study-black-first = 黒先にする
study-follow = みんなの局面に戻る
study-engine = エンジンを切り替え
study-chapters = 章
study-chapter-new = 空の章を追加
study-chapter-paste = 手順や棋譜から追加…
study-chapter-rename = この章の名前を変更…
study-chapter-delete = この章を削除
study-chapter-words = chapter に続けて、1～{ $count } の番号、new、name、delete のどれかを入力します。
study-who = 公開範囲
study-open-to-private = 自分だけ
study-open-to-code = コードを知る人
study-open-to-public = 全員（一覧に載ります）
study-hand = 盤を任せる
study-hand-to = { $name } に任せる
study-take-from = { $name } から戻す
study-hide = 続きを隠して問題にする
study-reveal = 問題の正解を見せる
study-replay = この手順を再生・検討
study-rename = 研究の名前を変更…
study-copy = 自分の研究として写しを残す
study-export = ファイルに保存
study-save = SGF ファイルに保存…
study-delete = 研究を削除
study-words = 点か、next、back、start、end、variation、次の手の番号、chapters、follow、board、analyze、explore、leave を入力します。メニューは study、詳しくは help。
study-edit-words = 盤を任された人: comment 文、rewrite 文、mark 点 と文字か triangle・square・circle・cross、promote、delete、undo、black 点、white 点、clear 点、white first、rule ルール。
study-owner-words = 持ち主: title 名前、access private・code・public、hand 名前、hide、reveal、chapter new、chapter name 名前、chapter delete。
table-studies = 研究|名前|持ち主|公開|更新
table-explorer = 手|局数|黒勝|分|白勝|
study-access = { $access ->
    [private] 非公開
    [code] コード制
   *[public] 公開
}
study-shape = { $shape ->
    [triangle] 三角
    [square] 四角
    [circle] 丸
   *[cross] バツ
}
help-study =
    # 研究
    矢印, Enter|着手（点の入力でも）。盤を任されていなければ自分にだけ見えます
    , . Home End|戻る、進む、最初へ、最後へ
    1～9, ;|次の手を選ぶ、次の変化へ
    {"["} ]|前の章、次の章
    @=|みんなの局面に戻る
    " '|コメントを書く、全文を読む
    {"*"}|カーソルの点に印を付ける
    ^ - z|本譜にする、以降を削除、元に戻す
    ~|手順のない章で局面を作る
    ! @ %|エンジンの候補手、詰みを探す、定石検索
    {"#"}|手順を表示
    Esc|メニュー: 章、公開範囲、盤を任せる、問題
    棋譜を貼り付けると新しい章になります。
help-hall =
    # 大会の会場
    ← →, 1～5|順位、対局、星取表、盤面、主催者の記録
    ↑ ↓, Enter|人や対局を選んで開く
    , .|前の回戦、次の回戦
    Esc|メニュー: 参加、休み、棄権、主催者の操作
    s|主催者が次の回戦を開始
    q|ロビーへ。大会には参加したままです
    同点の順位は BH（ブッフホルツ、相手の勝点の合計）、Cut（最下位の相手を除いた合計）、SB（勝った相手の勝点と、引き分けた相手の勝点の半分）で決めます。
