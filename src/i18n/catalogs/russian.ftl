# Russian. Model-made: docs/languages.md says how to correct it.
# A player's gender is unknown, so what they do is in the present tense. A colour is a plural noun in the nominative.

language-name = Русский (Russian)
language-locales = ru

## Refusals

refusal-already_playing = Вы уже играете. Сначала закончите партию.
refusal-already_rated = У этого аккаунта есть рейтинг, и статус бота уже не изменить. Возьмите другой ключ.
refusal-archive_busy = Архив сейчас недоступен. Попробуйте ещё раз.
refusal-bad_code = Код неверен, использован или устарел.
refusal-bad_start = Партия с позиции играется без рейтинга и со свободным дебютом.
refusal-bad_line = Условные ходы задают после дебюта, при ходе соперника, парами. Например: if h9 i10
refusal-friends_only = Этот игрок принимает сообщения и вызовы только от друзей.
refusal-inbox_full = У этого игрока слишком много непрочитанных сообщений.
refusal-no_holiday_left = В этом году у вас не осталось столько дней отпуска.
refusal-not_accepting = Этот игрок не принимает ваши сообщения.
refusal-not_over_days = Это только для заочных партий.
refusal-not_your_game = В этой комнате не идёт ваша партия. Она не началась или уже окончена: загляните в почту.
refusal-own_position = Эта позиция стоит в одной из ваших партий, поэтому движок не поможет.
refusal-stranger_limit = Пока нельзя отправить больше тому, кто на вас не подписан.
refusal-too_many_followed = У вас 200 подписок, это предел.
refusal-too_many_lines = В партии можно хранить до 20 вариантов условных ходов.
refusal-too_many_open_games = Предел: 50 заочных партий, а для бота от 1 до 16 живых.
refusal-bad_name = Имя должно быть одним словом. Наибольшая длина: { $limit }.
refusal-bots_only = Играть на рейтинг через api может только аккаунт, объявивший себя ботом.
refusal-cannot_abort = Партия уже идёт, отменить её нельзя.
refusal-cannot_be_rated = На рейтинг играют люди, на доске 15x15, с часами и дебютом со сменой цвета, например Swap2.
refusal-cannot_claim = Требовать победу рано: у соперника ещё есть время.
refusal-cannot_give_time = Добавить время можно человеку, когда часы идут, до 20 раз за партию.
refusal-computer_plays_on = Компьютер предпочитает играть дальше.
refusal-early_pass = До конца дебюта пасовать нельзя.
refusal-empty_text = Нечего отправлять.
refusal-engine_busy = Очередь к движку заполнена. Попробуйте через минуту.
refusal-no_engine = Движок не запущен. Попробуйте позже.
refusal-engine_quota = Ваша доля времени движка пока исчерпана. Попробуйте через минуту.
refusal-live_position = Движок не разбирает позицию из идущей рейтинговой партии.
refusal-no_engine_in_game = В партии с человеком движок не помогает.
refusal-forbidden = { $point } — фол для чёрных: { $foul }.
refusal-game_in_progress = Партия ещё идёт.
refusal-game_over = Партия окончена.
refusal-has_own_rating = Рейтинг этого ключа пропал бы. Свяжите ключи в обратном порядке.
refusal-key_in_use = С этим ключом вы сейчас подключены.
refusal-name_taken = Это имя занято, зарезервировано или похоже на такое.
refusal-needs_clock = Для быстрой игры и турнира нужны часы.
refusal-needs_key = Нужен ключ SSH: у гостей нет аккаунта и рейтинга.
refusal-no_game = Партия ещё не началась.
refusal-no_opponent = Соперник ушёл.
refusal-no_puzzle = Задача не открыта.
refusal-no_such_game = Нет оконченной партии с таким кодом.
refusal-no_such_key = Это не ваш ключ.
refusal-no_such_player = Игрока с таким именем нет.
refusal-no_such_lesson = Урока с таким номером нет.
refusal-no_such_puzzle = Такой задачи нет. Укажите номер или тему: finish, fork, fours, threats, defence, trap.
refusal-nothing_to_practise = Тренировать нечего. Ошибки и упущенные победы берутся из разобранных партий, а в них таких нет.
refusal-no_such_room = Такой комнаты нет.
refusal-no_takebacks = В рейтинговой партии ходы назад не берут.
refusal-not_among_offers = { $point } нет среди предложенных ходов.
refusal-not_host = Это может только хозяин комнаты.
refusal-not_in_room = Вы не в комнате.
refusal-not_offered = На этом сервере такого нет.
refusal-not_seated = Вы зритель, а не игрок.
refusal-not_your_turn = Сейчас не ваш ход.
refusal-nothing_to_answer = Отвечать не на что.
refusal-nothing_to_take_back = У вас нет хода, который можно вернуть.
refusal-occupied = Пункт { $point } занят.
refusal-off_board = { $point } вне доски.
refusal-offer_pending = Другое предложение ещё ждёт ответа.
refusal-offer_too_soon = Вы только что это предлагали. Подождите немного.
refusal-outside_zone = { $point } вне выделенной зоны, разрешённой в дебюте.
    .typed = { $point } вне зоны, разрешённой в дебюте.
refusal-paused = Игра сейчас приостановлена.
refusal-interrupted = Сервер потерял связь с лобби. Проверьте, выполнено ли действие.
disconnected-interrupted = { refusal-interrupted }
refusal-player_busy = Игрок занят. Попробуйте позже.
refusal-private_room = Это место для другого игрока. Можно смотреть.
refusal-room_full = Оба места заняты. Можно смотреть.
refusal-self_challenge = Нельзя вызвать самого себя.
refusal-stale_revision = Позиция изменилась. Посмотрите ещё раз.
refusal-still_seated = Сначала закончите или покиньте свои партии и турниры.
refusal-bad_length = Арена идёт вживую, от 1 до 720 минут. Между турами от 1 минуты до 60 дней.
refusal-bad_result = В этом туре на этой доске нет партии.
refusal-bad_rounds = В швейцарке от 1 до 50 туров. В других системах число туров не задают.
refusal-bad_moves = Это не список ходов. Пример: h8 i9 g7
refusal-comment_too_long = Комментарий и метки одной позиции могут занимать до 12 000 байт.
refusal-has_moves = Расставлять камни можно только в главе без ходов. Добавьте новую главу.
refusal-last_chapter = Последнюю главу удалить нельзя.
refusal-no_longer_there = Это только что удалили.
refusal-no_move_here = Это начало. Сначала перейдите к ходу.
refusal-no_such_study = Такой студии нет, или она закрыта.
refusal-not_holding_board = Менять это может только владелец или тот, кому передали доску.
refusal-not_owner = Это может только владелец студии.
refusal-nothing_to_hide = После этой позиции нет ходов. Введите решение и вернитесь к его началу.
refusal-nothing_to_undo = Вам нечего отменять.
refusal-solution_hidden = Владелец скрыл здесь решение задачи.
refusal-too_many_studies_open = С вашего адреса открыто несколько больших студий. Сначала закройте одну.
refusal-solve_alone = Движок выключен, пока вы не решите задачу.
refusal-study_quota = В аккаунте может быть 50 студий, всего 32 МиБ. Сначала удалите одну.
refusal-study_too_large = Слишком много: студия вмещает 500 глав и 8 МиБ (около 500 000 ходов), а общая доска — 256 КиБ.
refusal-study_writes_spent = С вашего адреса исчерпан дневной объём записи в студии. Попробуйте позже.
refusal-too_large_to_copy = Это больше 64 КиБ. Сохраните в файл и импортируйте его.
notice-study_closed = Студия закрыта.
system-has-board = { $name } получает доску.
system-gave-board = { $name } возвращает доску.
system-solved = { $name } решает задачу.
refusal-bad_start_time = Начало не может быть в прошлом или позже чем через 60 дней.
refusal-bad_swap = Повторилась бы пара или пропуск тура, либо у одного из них нет пары.
refusal-entries_closed = Записываться в этот турнир уже поздно.
refusal-no_bye = В швейцарке можно пропустить за пол-очка один тур, считая опоздание, и не последний.
refusal-no_draft = Менять можно только черновик тура швейцарки. Сначала составьте его.
refusal-no_such_tournament = Такого турнира нет.
refusal-not_eligible = Турнир закрыт для вас: он только для людей, для ботов или по списку, либо вас исключили.
refusal-not_entered = Этот игрок не участвует в турнире.
refusal-not_organiser = Это может только организатор.
refusal-round_in_progress = Тур ещё идёт.
refusal-too_few_players = Мало игроков: для старта нужны трое, а для каждого тура — ещё не встречавшиеся соперники.
refusal-too_many_decisions = Этот турнир больше менять нельзя.
refusal-too_many_rounds = Туров больше, чем соперников. Нужно больше игроков или меньше туров.
refusal-too_many_tournaments = Слишком много турниров. Одновременно можно проводить 5 и играть в 20.
refusal-tournament_full = В турнире не больше 256 игроков.
refusal-tournament_game = В турнирной партии это запрещено.
refusal-tournament_over = Турнир окончен.
refusal-tournament_paused = Турнир приостановлен. Сначала возобновите его.
refusal-symmetric_offers = { $other } даёт ту же позицию, что { $one }: симметричные ходы предлагать нельзя.
refusal-too_fast = Слишком быстро. Подождите немного.
refusal-too_long = Слишком длинно: не больше { $limit } { $limit ->
    [one] символа
   *[other] символов
}.
refusal-too_many_keys = У вас предельное число ключей. Сначала удалите один.
refusal-too_many_games = С вашего адреса пока начато предельное число партий. Попробуйте позже.
refusal-too_many_rooms = На сервере нет места для новой комнаты. Войдите в существующую.
refusal-wrong_phase = Сейчас такой выбор недоступен.
refusal-wrong_count = Число пятых ходов должно быть { $range }.

## Notices and system messages

notice-room_closed = Комната закрыта.
notice-seat_lost = Пока вас не было, пришёл соперник, и комната перешла к нему.
notice-tournament_bye = В этом туре у вас нет партии.
notice-tournament_cancelled = Ваш турнир отменён до первой партии.
notice-tournament_no_show = Вы пропустили турнирную партию. Запишитесь снова, чтобы играть дальше.
notice-tournament_over = Ваш турнир окончен. Таблица — в его зале.
notice-tournament_removed = Организатор исключил вас из турнира.
notice-tournament_waiting = Ваш тур начался. Недолго ждём игрока, занятого другой партией.
system-joined = { $name } садится за доску.
system-left = { $name } уходит.
system-dropped = { $name } теряет связь.
system-returned = { $name } снова здесь.
system-host = Хозяин комнаты теперь { $name }.
system-won = { $one } выигрывает у { $other } ({ $reason }).
system-drew = { $one } и { $other }: ничья ({ $reason }).
system-declined = { $name } отклоняет { $kind ->
    [draw] ничью
    [takeback] возврат хода
   *[rematch] реванш
}.
system-took-back = { $name } берёт назад { $count ->
    [0] выбор
    [1] ход
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}.
system-gave-time = { $name } добавляет 15 секунд.
notice-also_connected = Вы подключены дважды: один ключ — один игрок.
system-renamed = { $old } теперь { $new }.
system-restarted = Сервер перезапущен. Партия сохранилась.
system-not-counted = Рейтинг не изменился: за день считаются только три победы над одним соперником.
system-not-recorded = Ходов не было, поэтому партия не сохраняется и не обсчитывается.
system-weak-move = Эта позиция стоит в рейтинговой партии, поэтому компьютер делает ход на уровне 1.
offer-changed = Пока вы печатали, предложение изменилось. Ответ не отправлен.
notice-key_linked = К аккаунту привязан ключ.
notice-key_failed = Ваш ключ SSH не подошёл, поэтому вы гость. Попробуйте ключ Ed25519.
key-failed-advice = Ваш ключ SSH не подошёл. Сервер принимает Ed25519, ECDSA и RSA до 8192 бит; создать ключ: ssh-keygen -t ed25519
disconnected-key_removed = Этот ключ удалён из аккаунта.
paused = Игра приостановлена, часы стоят: { $why ->
    [link] нет связи с лобби.
   *[storage] сервер не может сохранять данные.
}
unpaused = Игра продолжается.
paused-at-login = Сервер сейчас не может { $why ->
    [link] связаться с лобби
   *[storage] сохранять данные
}. Вы войдёте, как только он сможет.
notice-challenge_declined = Ваш вызов отклонён.
notice-challenge_lapsed = Ваш вызов остался без ответа.
notice-following = Вы подписались. Когда подписка станет взаимной, вы будете друзьями.
notice-not_following = Вы отписались.
notice-message_sent = Сообщение доставлено.
notice-closed_to_watchers = Хозяин закрыл комнату для зрителей.
reason-five = { $length ->
    [3] три
    [4] четыре
    [6] шесть
   *[5] пять
} в ряд
reason-foul = фол чёрных
reason-passes = два паса
reason-agreement = по соглашению
reason-timeout = по времени
reason-full_board = доска заполнена
reason-resignation = сдача
reason-abandoned = партия брошена

## Names of things

title = Гомоку
title-your-turn = Ваш ход - Гомоку
alert-challenge = Вас вызывают на партию.
alert-opponent = Пришёл соперник.
alert-game_started = Ваша партия началась.
alert-turn = Ваш ход.
alert-time = У вас мало времени.
tab-board = Доска
tab-chat = Чат
tab-info = Инфо
computer-short = Компьютер
color-black = Чёрные
color-white = Белые
color-random = Жребий
computer-name = Компьютер (ур. { $level })
room-of = Комната { $host }
practice-of = Тренировка { $host }
bot-name = { $name } [бот]
guest-name = { $name } (гость)
guest-seated = { $name } · resume { $code }
guest-advice-short = Ключ SSH сохранит имя и рейтинг.
guest-advice = Чтобы сохранить имя и получить рейтинг, войдите с ключом SSH (ssh-keygen).
local-not-kept = Ничего не сохранится: папка данных занята или закрыта для записи.
resume-line = При обрыве: ssh -t { $destination } resume { $code }
    .typed = При обрыве связи запустите ssh { $destination } plain и введите resume { $code }
rule-freestyle = Фристайл
rule-standard = Гомоку
rule-renju = Рэндзю
opening-free = Свободный
opening-pro = Про
opening-swap2 = Swap2
opening-taraguchi10 = Тарагути-10
opening-soosyrv8 = Соосырв-8
opening-yamaguchi = Ямагути
opening-rif = Классика RIF
rated = Рейтинг
strict = строго
foul-overline = длинный ряд
foul-double-four = вилка 4x4
foul-double-three = вилка 3x3
clock-none = без часов
clock-per-move = { $seconds } с на ход
clock-days = { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
} на ход
pool-days = { $rule }, заочно
span-minutes = { $minutes } мин
span-hours = { $hours } ч { $minutes } мин
span-days = { $days } д{ $hours ->
    [0] {""}
   *[other] {" "}{ $hours } ч
}
time-left = Осталось: { $span }.
preset-casual = Обычная
preset-tournament = Турнирная
preset-renju = Рэндзю
preset-blitz = Блиц
preset-per_move = 30 секунд
preset-days = Заочная
preset-custom = Своя
activity-lobby = в лобби
activity-waiting = ждёт
activity-playing = играет
activity-practising = тренируется
activity-watching = смотрит
activity-at_table = за доской

## Lobby

lobby-rooms = Комнаты
lobby-games = Партии
lobby-online = В сети ({ $count })
lobby-more = и ещё { $count }
home-play = Играть
home-learn = Учиться
home-watch = Смотреть
home-bots = Боты
home-bot-free = готов играть
home-computer = С компьютером
home-computer-detail = любой уровень
home-quick_match = Быстрая игра
home-quick_match-detail = с кем угодно
home-friend = Позвать друга
home-friend-detail = по коду
home-new_room = Новая комната
home-new_room-detail = свои условия
home-tournaments = Турниры
home-tournaments-detail = играть, проводить
home-same_keyboard = Вдвоём
home-same_keyboard-detail = за одним экраном
home-lesson = Уроки
home-lesson-detail = { $done ->
    [0] начните здесь
   *[other] { $done } из { $count }
}
home-puzzles = Задачи и студии
home-puzzles-detail = по вашей силе
home-best_game = Лучшая партия
home-best_game-detail = в эфире
home-exhibition = Эфир: компьютер
home-level = уровень { $level }
lobby-no-rooms = Комнат пока нет. Нажмите n, чтобы создать, или m для быстрой игры.
    .typed = Комнат пока нет. Введите new, чтобы создать, match для игры с первым желающим или computer.
lobby-versus = { $one } – { $other }
lobby-host-waits = { $host } ждёт
lobby-open = есть место
lobby-private = по коду
lobby-yours = ваше место
lobby-starting = начало
lobby-playing = идёт
lobby-over = окончена
lobby-moves = { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}
lobby-watchers = { $count } { $count ->
    [one] зритель
    [few] зрителя
   *[many] зрителей
}
lobby-nothing-to-watch = Выберите комнату, чтобы смотреть.
welcome = Привет! Ставьте камни по очереди; пять в ряд — победа. Нажмите Enter.
    .typed = Ставьте камни по очереди. Побеждает тот, кто первым выстроит пять по горизонтали, вертикали или диагонали.
welcome-short = Соберите пять в ряд. Enter — начать.

## Room

room-moves = Ходы
room-no-moves = Пока нет.
room-watchers = Зрители: { $names }
room-watchers-more = Зрители ({ $count }): { $names }
room-no-watchers = Зрителей нет.
seat-free = никого
seat-you-short = вы
seat-you = { $name } (вы)
seat-away = { $seconds ->
    [0] нет связи
   *[other] нет { $seconds } с
}
status-waiting = Ждём соперника.
status-waiting-host = Пока можно сыграть с компьютером: b.
    .typed = Пока можно сыграть с компьютером: введите computer.
status-waiting-watcher = Нажмите Enter, чтобы сесть.
    .typed = Чтобы сесть, введите join и код комнаты.
status-asking-host = Ждём готовности { $host }… { $seconds } с
status-your-turn = Ваш ход ({ $color }).
status-their-turn = Ходит { $name } ({ $color }).
status-thinking = Компьютер думает…
    .typed = {""}
status-first-move = Выберите пункт стрелками и нажмите Enter или щёлкните по нему.
    .typed = Введите пункт, например h8.
status-away = { $name } не на связи. Потребовать победу можно через { $seconds } с.
status-stopped = Часы стоят, пока не вернутся оба.
status-no-engine = Ждём движок: он не запущен.
status-wins = { $name } побеждает ({ $reason }).
status-draw = Ничья ({ $reason }).
status-aborted = Партия отменена.
status-no-show = { $name } проигрывает из-за неявки.
status-to-hall = Нажмите q: в зале видно, что дальше.
    .typed = Введите leave: в зале сказано, что дальше.
status-first-turn-paired = Без хода за { $left } засчитается неявка.
status-away-paired = { $name } не в сети. Неявка через { $seconds } с.
status-rematch = r — реванш, q — выйти.
    .typed = Введите rematch или leave.
status-offer = { $kind ->
    [draw] { $name } предлагает ничью.
    [takeback] { $name } просит вернуть { $count ->
        [0] выбор
        [1] ход
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
   *[rematch] { $name } предлагает реванш.
}
status-offer-sent = { $kind ->
    [draw] Вы предложили ничью.
    [takeback] Вы попросили вернуть { $count ->
        [0] выбор
        [1] ход
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }.
   *[rematch] Вы предложили реванш.
}
status-answer = y (да) или n (нет), затем Enter.
    .typed = Введите accept или decline.
status-answer-rematch = Нажмите r, чтобы принять.
    .typed = Введите accept или decline.
status-first-turn = Без хода — отмена через { $seconds } с.
status-claim = Соперник перестал играть. Введите :claim, чтобы закончить партию, или ждите.
status-claim-against = Вы долго бездействуете: соперник может потребовать победу.
status-passed = { $color } пасуют. Ещё один пас — ничья.
status-foul = Фол чёрных: { $foul }
status-challenging = Ждём ответа { $name } на вызов… { $seconds } с
status-private = Комната закрытая. Отправьте другу строку ssh: обычно она уже скопирована. Или выделите её с Shift.
    .typed = Комната закрытая. Отправьте другу строку ssh ниже.
status-reviewing = Просмотр: ход { $shown } из { $count }.
status-reviewing-keys = , и . листают; Enter — назад.
invitation = ssh -t { $destination } join { $code }
challenge-banner = Вызов от { $name }: :accept или :decline ({ $settings })
    .typed = Вызов от { $name }: { $settings }. Введите accept или decline.
status-opponent-left = Соперник ушёл. Ждите другого или нажмите q.
    .typed = Соперник ушёл. Ждите другого или введите leave.
tap-again = Коснитесь { $point } ещё раз для хода.
typed-point = Enter — ход { $point }; Esc — отмена.
typed-start = Введите пункт (h8) или текст для чата.
typed-local = Введите пункт (h8). Esc стирает.
not-a-point-local = Это не пункт. Пример: h8.
not-a-point = Это не пункт (пример: h8). Чат — Tab.
keyboard-layout = Ходы и клавиши — только латиницей.
paste-ignored = Вставка пропущена. Для чата нажмите Tab.
    .typed = Несколько строк пришли разом и пропущены.

## Openings

opening-place = { $you ->
    [yes] Ваш
   *[no] { $name }:
} ход { $number } ({ $color }) { $zone }.
zone-anywhere = куда угодно
zone-center = в центр
zone-inside = в квадрат { $side }x{ $side }
    .typed = в центральный квадрат { $side }x{ $side }
zone-outside = вне центрального квадрата { $side }x{ $side }
opening-swap2-opener = После трёх камней второй игрок выбирает цвет.
opening-swap2-two = Ещё два камня, и цвет выбирает первый игрок.
opening-choose = { $you ->
    [yes] Ваш ход: выберите цвет.
   *[no] { $name } выбирает цвет.
}
opening-choose-or-add = { $you ->
    [yes] Ваш ход: выберите цвет или добавьте два камня.
   *[no] { $name } выбирает цвет или добавляет два камня.
}
opening-choose-or-offer = { $you ->
    [yes] Ваш ход: решите, как ставить пятый камень.
   *[no] { $name } может сделать пятый ход, сменить цвет или предложить десять пятых.
}
opening-count = { $you ->
    [yes] Ваш ход: назовите число пятых ходов чёрных.
   *[no] { $name } выбирает число пятых ходов чёрных.
}
opening-count-why = Чем их больше, тем лучше белым. Затем возможна смена цвета.
opening-counted = { $name } заказывает пятых ходов: { $count }.
opening-rif-next = Белые делают 4-й ход, чёрные предлагают два пятых.
opening-soosyrv-next = Белые делают 4-й ход и называют число пятых; затем вторая смена цвета.
opening-offer = { $you ->
    [yes] Ваш ход: предложите
   *[no] { $name } отмечает
} { $count } { $count ->
    [one] пятый ход
    [few] пятых хода
   *[many] пятых ходов
}.
opening-pick = { $you ->
    [yes] Ваш ход: выберите пятый ход чёрных из { $count } отмеченных. Затем сделайте шестой.
   *[no] { $name } выбирает пятый ход чёрных из { $count } отмеченных.
}
opening-offering = Пятые ходы: { $count } из { $due }, без симметрии.
opening-offering-keys = Enter ставит и снимает метку. Esc — назад.
    .typed = Вводите пункты по одному в строке. Повтор снимает метку.
opening-classic = Дебют { $name }.
# Russian players number the direct openings as vertical (В) and the indirect ones as diagonal (Д).
opening-name = { $code ->
    [D1] 1В Кансэй
    [D2] 2В Кэйгэцу
    [D3] 3В Сосэй
    [D4] 4В Кагэцу
    [D5] 5В Дзангэцу
    [D6] 6В Угэцу
    [D7] 7В Кинсэй
    [D8] 8В Сёгэцу
    [D9] 9В Кюгэцу
    [D10] 10В Сингэцу
    [D11] 11В Дзуйсэй
    [D12] 12В Сангэцу
    [D13] 13В Юсэй
    [I1] 1Д Тёсэй
    [I2] 2Д Кёгэцу
    [I3] 3Д Косэй
    [I4] 4Д Суйгэцу
    [I5] 5Д Рюсэй
    [I6] 6Д Унгэцу
    [I7] 7Д Хогэцу
    [I8] 8Д Рангэцу
    [I9] 9Д Гингэцу
    [I10] 10Д Мёдзё
    [I11] 11Д Сягэцу
    [I12] 12Д Мэйгэцу
   *[I13] 13Д Суйсэй
}
opening-took = { $name } выбирает цвет: { $color }.
choice-keep = Без смены ({ $color }), ход { $number }
choice-swap = Сменить цвет: { $color }
choice-take-and-play = Сменить ({ $color }), ход { $number }
choice-stay = Без смены: { $color }
choice-add-two = Добавить два, отдать выбор
choice-offer = Чёрными предложить { $count } { $count ->
    [one] ход
    [few] хода
   *[many] ходов
}
choice-count = { $count ->
    [1] 1 пятый ход, без выбора
    [one] { $count } пятый ход
    [few] { $count } пятых хода
   *[many] { $count } пятых ходов
}
move-pass = пас

## Chat and prompt

chat = Чат
chat-lobby = Общий чат
chat-placeholder = Написать в чат (Tab)
shortcut-waits = { $key } … или печатайте дальше, в чат.
chat-older = Чат (ниже новых: { $count })
chat-delayed = Чат (игроки увидят потом)
prompt-unknown = Нет такой команды. Список — по ?.
    .typed = Нет такой команды. Список: help. Для чата введите say и текст.
prompt-new-name = Укажите новое имя: :name calm-heron
prompt-needs-code = Укажите код, например :join K7QF
prompt-needs-name = Укажите игрока: :challenge calm-heron
prompt-lobby-only = Это работает в лобби.
prompt-title = Команды

## Footer

key-settings = настройки
key-step-back = назад
key-step-on = вперёд
key-numbers = номера
key-replay = смотреть
key-page = страница
key-rule = правила
key-profile = профиль
key-games = партии
key-bots = люди/боты
key-everyone = мои/все
key-more = ещё
key-commands = команды
key-accept = принять
key-decline = отказать
key-history = история
key-challenge = вызвать
key-mark = метка
key-pick = пункт
key-play = играть
key-sit = сесть
key-return = вернуться
key-watch = смотреть
key-new = создать
key-computer = компьютер
key-match = игра
key-chat = чат
key-help = справка
key-quit = выход
key-move = курсор
key-place = ход
key-menu = меню
key-leave = выйти
key-rematch = реванш
key-send = отправить
key-back = назад
key-run = выполнить
key-complete = дополнить
key-cancel = отмена
key-choose = выбрать
key-change = изменить
key-start = начать
key-scroll = листать
key-close = закрыть

## Dialogs

form-new = Новая комната
form-computer = Игра с компьютером
form-position = Доиграть отсюда
form-quick = Быстрая игра
form-replaces = Недоигранная партия с компьютером закончится.
form-challenge = Вызов: { $name }
form-send = Вызвать
form-create = Создать
form-play = Играть
form-find = Найти игру
field-name = Название
field-color = Ваш цвет
field-level = Уровень
field-preset = Партия
field-private = Вход
field-rated = На рейтинг
value-rated = Да
value-unrated = Нет
field-details = Детали
field-rule = Правила
field-opening = Дебют
field-clock = Часы
field-width = Ширина
field-height = Высота
field-length = Длина ряда
field-fouls = Фолы
value-public = Для всех
value-private = По коду
value-hidden = скрыты
value-shown = показаны
value-marked = Видны, запрещены
value-strict = Скрыты, проигрыш
about-standard = Ровно пять: шесть не считается.
about-renju = Чёрным запрещены вилки 3x3, 4x4 и длинный ряд.
about-freestyle = { $length } или больше в ряд.
about-free = С первого хода можно ходить куда угодно.
about-pro = Чёрные начинают в центре, 3-й ход — вне квадрата 5x5.
about-swap2 = Один ставит три камня, другой выбирает цвет.
about-taraguchi10 = Цвет можно сменить после каждого из первых пяти ходов.
about-soosyrv8 = Три камня и смена цвета; 4-й ход, число пятых и снова смена.
about-yamaguchi = Первый ставит три камня и задаёт число пятых; второй выбирает цвет.
about-rif = Три камня и смена цвета; чёрные предлагают два пятых.
value-black = Чёрные (первые)
value-level = { $level ->
    [1] 1, первая игра
    [2] 2, новичок
    [3] 3, любитель
    [4] 4, знаток
    [5] 5, разрядник
    [6] 6, сильный
    [7] 7, эксперт
    [8] 8, мастер
    [9] 9, чемпион
   *[other] { $level }, вся сила
}
missed-title = Пока вас не было
missed-replay = Посмотреть партию
menu-title = Партия
menu-back = Назад к доске
menu-resign = Сдаться
menu-abort = Отменить партию
menu-claim = Потребовать победу
menu-draw = Предложить ничью
menu-takeback = Вернуть ход
menu-give-time = Добавить 15 секунд
menu-pass = Пас
menu-accept = Принять предложение
menu-decline = Отклонить предложение
menu-numbers = Номера ходов: вкл/выкл
menu-open = Пустить зрителей
menu-close = Закрыть от зрителей
menu-rematch = Реванш
menu-computer = Пока сыграть с компьютером
menu-invite = Скопировать приглашение
menu-put-aside = Отложить партию
menu-step-out = Подождать в лобби
menu-leave = Выйти из комнаты
menu-help = Справка
resign-title = Сдаться?
resign-body = { $color } проиграют эту партию.
resign-yes = Да, сдаться
resign-no = Нет, играть дальше
leave-title = Выйти из партии?
leave-body = Выйти сейчас — значит сдаться.
leave-yes = Да, сдаться и выйти
leave-body-abort = Если выйти сейчас, партия отменится. Никто не проиграет.
leave-yes-abort = Да, выйти
challenge-title = Вызов
challenge-body = { $name } вызывает вас на партию: { $settings }.
challenge-first = Первый ход ваш.
challenge-second = Первый ход у соперника.
challenge-accept = Принять
challenge-decline = Отклонить
playing-title = Ваши партии
playing-none = У вас нет текущих партий.
playing-anyone = любой
playing-mine = ваш ход
playing-mine-offer = ваш ход, запрос
playing-by-code = по коду
playing-theirs = ход соперника
playing-offer = запрос
playing-not-begun = ожидание
playing-no-next = В других партиях сейчас не ваш ход.
playing-due = Ваш ход в { $count } { $count ->
        [one] партии
       *[other] партиях
    }: нажмите ].
    .typed = Ваш ход в { $count } { $count ->
        [one] партии
       *[other] партиях
    }: введите next.
playing-deadline = До { $date }.
playing-all = все { $count }: a
playing-how = Для заочной игры выберите «Заочная», когда бросаете вызов или создаёте комнату.
    .typed = Для заочной игры задайте время в днях, например: challenge ИМЯ 3d
holiday-title = Взять отпуск
holiday-end = Закончить отпуск
holiday-on = Ваши часы стоят до { $until }. Осталось дней отпуска в этом году: { $days_left }.
holiday-off = Вы не в отпуске. Осталось дней отпуска в этом году: { $days_left }.
notes-text = Ваша заметка: { $text }
notes-line = Если { $first }, то { $rest }
notes-none = Здесь у вас нет заметки и условных ходов.
notes-title = Ваши заметки
notes-odd-line = Закончите вариант своим ходом и снова нажмите v.
try-title = Проба ходов
try-footnote = Ставьте камни за обе стороны. Их никто не видит, движок выключен. При ходе соперника v сохранит вариант как условные ходы.
try-keep = Сохранить условные ходы
status-days-open = Комната ждёт { $span }, даже без вас.
status-days-challenging = Ждём ответа { $name } на ваш вызов.
status-days-first = Без хода за { $span } партия отменится.
status-days-leave = Можно выйти. Партия подождёт.
menu-withdraw = Отозвать вызов
menu-try = Попробовать ходы
menu-conditional = Добавить условные ходы
menu-clear-conditional = Стереть условные ходы
menu-note = Личная заметка
key-next-game = след. партия
key-try = проба
key-keep = сохранить
key-study = студия
key-done = готово
key-comment = текст
key-engine = движок
key-chapter = глава
key-explore = база
key-prove = выигрыш
key-message = письмо
players-title = Игроки в сети
players-filter = Введите для поиска
players-none = Больше никого не найдено. Закройте окно и нажмите b для игры с компьютером или n для новой комнаты.
ready-check-title = Пришёл соперник
ready-check-body = Вы готовы? { $name } сидит в вашей комнате и ждёт ещё { $seconds } с.
ready-check-banner = Пришёл соперник! Допишите или Esc.
ready-check-yes = Да, начать партию
ready-check-no = Нет, уступить место

## Account, history and rankings

main-title = Меню
main-new = Новая комната
main-players = Игроки в сети
main-games = Сыгранные партии
main-leaderboard = Рейтинг-лист
main-profile = Мой профиль
main-name = Сменить имя
main-keys = Мои ключи и устройства
keys-title = Ключи
keys-body = С любым из этих ключей вы входите как { $name }.
keys-this = текущий
keys-link = Привязать устройство
keys-remove-title = Удалить этот ключ?
keys-remove-body = С ключом { $key } больше нельзя будет войти под вашим именем.
keys-remove-yes = Да, удалить
keys-remove-no = Нет, оставить
link-title = Привязать устройство
link-body = В течение десяти минут введите :link { $code } на другом устройстве. Код одноразовый и даёт доступ к вашему аккаунту.
close = Закрыть
games-everyone = Последние партии
games-mine = Мои партии
games-of = Партии { $name }
games-none = Сыгранных партий пока нет. Закройте окно и нажмите b для игры с компьютером.
    .typed = Сыгранных партий пока нет. Введите computer, чтобы сыграть.
games-page = стр. { $page }
leaderboard-title = Рейтинг: { $rule }
leaderboard-bots-title = Рейтинг ботов: { $rule }
leaderboard-none = По этим правилам на рейтинг ещё не играли. Нажмите m в лобби и выберите рейтинговую партию «Турнирная» или «Рэндзю».
    .typed = На рейтинг ещё не играли. Введите match standard swap2 rated.
leaderboard-provisional = ? — предварительный
game-count = { $count } { $count ->
    [one] партия
    [few] партии
   *[many] партий
}
profile-joined = Здесь с { $date }
profile-results = С людьми: +{ $wins } ={ $draws } -{ $losses }
profile-level = { $level ->
    [0] Побед над компьютером пока нет
   *[other] Побеждён уровень компьютера: { $level }
}
profile-score = Ваш личный счёт: { $score }
profile-puzzles = Задачи: { $count }, рейтинг { $rating }; рекорд штурма { $rush }
profile-weak = Стоит потренировать: { $themes }
profile-rating = { $rule }: { $rating } ({ $games })
profile-unrated = Рейтинговых партий пока нет. На рейтинг играют «Турнирную» и «Рэндзю».
stats-online = Игроков в сети: { $count }
stats-today = Партий за сегодня (UTC): { $count }
stats-in-all = Партий всего: { $count }
replay-title = Партия { $id } · { $date }
replay-export = Сохранить: ssh { $destination } export { $code }
replay-place = Ход { $shown } из { $count }
replay-placed = { $name } ходит { $point }.
replay-passed = { $name } пасует.
replay-adds-two = { $name } добавляет два камня.
replay-offers = { $name } предлагает эти пятые ходы.

## Help

help-title = Справка
help-more = ещё
help-home =
    # Лобби
    ↑ ↓, Enter|Выбрать строку. В комнате сесть, если есть место, иначе смотреть
    @← →|К разделу «Играть» или к комнатам
    b|Игра с компьютером
    @m, f, n|Быстрая игра; позвать друга; открыть комнату для всех
    @c|Турниры: играть, смотреть, проводить
    u, y|Уроки, задачи и доска анализа; студии
    @w|Смотреть показанную партию, даже если есть место
    t|Смотреть лучшую партию, затем следующую
    @p|Игроки в сети: вызвать, скрыть, пожаловаться
    g, i|Сыгранные партии; ваш профиль
    @a, ]|Ваши заочные партии; следующая, где ваш ход
    @o, e|Друзья; почта
    @l|Рейтинг-лист
    s, z|Настройки; язык
    @Esc|Меню со всем этим
help-room =
    # За доской
    стрелки, Enter|Двигать курсор и ставить камень (или пробел, или щелчок)
    h8, Enter|Ввести пункт и сходить
    Esc|Меню: ничья, возврат хода, пас, сдаться, выйти
    !|Подсказка в игре с компьютером
    +|Добавить сопернику 15 секунд
    @u, ]|В заочной партии: проба ходов; следующая партия
    , . #|Листать ходы назад и вперёд; показать номера
    r, v, s|После партии: реванш со сменой цвета; разбор; общая доска
help-replay =
    # Просмотр партии
    ← →, Home, End|Листать ходы; в начало или в конец
    v|Разбор движком
    n, t|В разборе: следующая ошибка; перелом
    c|Доиграть отсюда с компьютером или другом
    m|Найти ход лучше вместо каждой своей ошибки
    p|Показать вариант движка
    a, y|Пробовать свои ходы; сделать из партии студию
    {"#"}|Показать номера ходов
help-analysis =
    # Доска анализа
    стрелки, Enter|Ставить камни за обе стороны (или ввести пункт, или щёлкнуть)
    , .|Вернуть ход и повторить его
    !|Сделать лучший ход движка
    % @ y|База дебютов; поиск форсированного выигрыша; создать студию
    v|Доиграть отсюда с компьютером или другом
    x, z|Сменить правила; очистить доску
help-try =
    # Проба ходов
    стрелки, Enter|Ставить камни за обе стороны или ввести пункт
    , .|Назад и вперёд
    v|При ходе соперника сохранить вариант как условные ходы
help-puzzle =
    # Задача
    стрелки, Enter|Поставить камень (или ввести пункт, или щёлкнуть)
    !|Подсказка: сначала словами, затем камни, пункт и решение
    ← →, Enter|В конце: листать решение; дальше
help-lesson =
    # Урок
    стрелки, Enter|Поставить нужный камень (или ввести пункт, или щёлкнуть)
    Enter|После верного хода — следующий шаг
help-dialog =
    # В этом окне
help-general =
    # Везде
    @Tab|В лобби и комнате: в чат и обратно. Туда же идёт любая набранная фраза
    Shift-Tab|На малом экране: сведения о партии
    : или /|Строка для пункта или команды, со списком команд
    ?, q, Ctrl-C|Эта справка; назад или выход; отключиться. Клавиши — в латинской раскладке
    # Игра
    Начинают чёрные; игроки по очереди ставят камень на любой свободный пункт. Пять в ряд по горизонтали, вертикали или диагонали — победа. Если доска заполнена — ничья.
    # Правила
    Фристайл|Пять или больше в ряд.
    Гомоку|Ровно пять: шесть и больше не считаются.
    Рэндзю|Чёрным нужно ровно пять, а вилки 3x3, 4x4 и длинный ряд (шесть и больше) для них — фолы. Такие пункты помечены ×. В строгой комнате меток нет, и фол проигрывает.
    Про|1-й ход в центр, 3-й — вне центрального квадрата 5x5.
    Swap2|Один ставит три камня. Другой выбирает цвет или добавляет два камня и отдаёт выбор первому.
    Тарагути-10|Ходы с 1-го по 5-й делают в растущих центральных квадратах, и после каждого можно сменить цвет. Вместо 5-го хода чёрные могут предложить десять, и белые оставят один.
    Соосырв-8|Первый ставит три камня в центре, второй может сменить цвет. Белые делают 4-й ход и называют число до 8, и снова возможна смена. Чёрные предлагают столько пятых ходов, белые оставляют один.
    Ямагути|То же, но число называют вместе с тремя камнями, и смена цвета одна.
    Классика RIF|То же, с одной сменой и всегда двумя пятыми.
    Часы|10+5 — по десять минут и пять секунд добавки за ход. Просрочка — поражение.
    # Команды

## Verbs

verb-join = Сесть в комнате по её коду
verb-computer = Игра с компьютером
verb-new = Создать комнату
verb-match = Сыграть с первым желающим
verb-players = Кто в сети
verb-watch = Смотреть комнату
verb-challenge = Вызвать игрока. Можно добавить условия, например 3d — три дня на ход
verb-playing = Ваши партии, срочные первыми
verb-next = К следующей партии, где ваш ход
verb-holiday = Остановить часы в заочных партиях; 0 — закончить
verb-if = Задать условные ходы: if h9 i10. Без ходов — стереть
verb-note = Прочесть или написать личную заметку к партии. Знак - стирает её
verb-tournaments = Список турниров
verb-tournament = В зал турнира или действие в нём: join, bye, start
verb-organise = Создать турнир: organise swiss rounds=5 renju
verb-explore = Что играли после этих ходов
verb-studies = Ваши и открытые студии
verb-study = Открыть или создать студию: study ПАРТИЯ, study new ХОДЫ
verb-try = Пробовать ходы из этой позиции без движка
verb-friends = Ваши подписки
verb-follow = Подписаться. Взаимная подписка — это дружба
verb-unfollow = Отписаться
verb-message = Отправить личное сообщение
verb-inbox = Сообщения, вызовы и результаты
verb-friends-only = Принимать сообщения и вызовы только от друзей или снова от всех
verb-draw = Предложить ничью
verb-takeback = Попросить вернуть ход
verb-rematch = Сыграть снова, сменив цвет
verb-accept = Принять предложение или вызов
verb-decline = Отклонить предложение или вызов
verb-pass = Пас. Два паса подряд — ничья
verb-abort = Отменить партию, пока не сходили оба
verb-claim = Потребовать победу, если соперник перестал играть
verb-invite = Скопировать команду, которая приведёт сюда друга
verb-moretime = Добавить сопернику 15 секунд
verb-resign = Сдаться
verb-name = Сменить имя
verb-keys = Ваши ключи SSH: список, удаление, привязка устройства
verb-link = Привязать ключ этого устройства к аккаунту, выдавшему код
verb-resume = Гостю: вернуться на своё место
verb-ignore = Скрыть чат и вызовы игрока
verb-unignore = Снова показывать их
verb-language = Выбрать язык
verb-report = Пожаловаться администраторам
verb-delete-account = Стереть имя, ключи и рейтинги
verb-games = Ваши или чужие сыгранные партии
verb-profile = Ваши или чужие рейтинги и результаты
verb-leaderboard = Лучшие рейтинги
verb-stats = Число игроков и партий
verb-hint = Показать хороший ход в игре с компьютером
verb-review = Разбор сыгранной партии движком
verb-tv = Смотреть лучшую партию
verb-replay = Просмотреть сыгранную партию по коду
verb-analyze = Доска анализа
verb-puzzle = Задача: любая, по номеру или по теме, например fork
verb-rush = Решить как можно больше задач за три минуты
verb-missed = Задачи из упущенных вами побед
verb-daily = Задача дня
verb-lesson = Продолжить курс
verb-course = Список уроков
verb-learn = Все виды задач
verb-help = Клавиши и правила
verb-settings = Темы, цвета, мышь и клавиши
verb-leave = Выйти из комнаты
verb-quit = Покинуть сервер
argument-room = КОМНАТА
    .typed = КОД
argument-name = ИМЯ
argument-code = КОД
argument-report = ИМЯ ПРИЧИНА
argument-game = ПАРТИЯ
argument-moves = ХОДЫ
argument-number = НОМЕР
argument-puzzle = N|ТЕМА
argument-text = ТЕКСТ
argument-message = ИМЯ ТЕКСТ
argument-days = ДНИ
argument-terms = УСЛОВИЯ
argument-language = ЯЗЫК

## Reviews, analysis, puzzles and the exhibition

assisted = С подсказками
exhibition = Показательная
status-exhibition = Показ: компьютер играет сам с собой.
status-review = Нажмите v для разбора движком.
    .typed = Введите review для разбора движком.
status-level = Вам подойдёт уровень { $level }: нажмите b.
    .typed = Вам подойдёт уровень { $level }: введите computer.
main-watch-best = Смотреть лучшую партию
learn-daily = Задача дня, { $tier ->
    [0] лёгкая
    [1] средняя
   *[other] трудная
} ({ $rating })
learn-done = { $name } (+)
learn-puzzles = Задачи вашего уровня
learn-themes = Тренировка по теме
learn-rush = Штурм за три минуты
learn-missed = Упущенные победы
theme-finish = Завершение
theme-finish-hint = Один из ваших рядов почти готов.
theme-fork = Вилки
theme-fork-hint = Один камень может создать две угрозы.
theme-fours = Выигрыш на шахах
theme-fours-hint = Каждым ходом стройте четвёрку, чтобы ответ был вынужден.
theme-threats = Выигрыш угрозами
theme-threats-hint = Одних четвёрок мало. Постройте или подготовьте тройку.
theme-defence = Единственная защита
theme-defence-hint = Подумайте, как выиграл бы соперник при своём ходе.
theme-trap = Игра на фол
theme-trap-hint = Постройте четвёрку, которую чёрные закроют только фолом.
theme-score = { $theme }{ $tried ->
    [0] {""}
   *[other] {" "}({ $solved } из { $tried })
}
training-own = Из ваших партий
training-step = Шаг { $number } из { $count }
training-hint = Дать подсказку
training-improve = В партии было { $fault }. Найдите ход лучше.
training-defend = Найдите единственный ход, который не проигрывает.
training-missed-win = Здесь у вас был форсированный выигрыш. Найдите его.
training-not-better = { $tried } недостаточно. Попробуйте ещё.
training-reason = О ходе { $at }: { $remark }
hint-stones = Посмотрите на { $stones }.
hint-close = Держитесь ближе к другим камням.
hint-point = Попробуйте { $points }.
rush-score = Решено { $solved } · ошибок { $missed } из { $most }
rush-over = Штурм окончен. Решено: { $solved }. Ваш рекорд: { $best }.
solution-start = Начальная позиция.
solution-step = { $number } из { $count }: { $color }, { $at }{ $does ->
    [five] {" "}— пятёрка.
    [open_four] {" "}— четвёрка, которую не закрыть.
    [four_three] {" "}— вилка 4x3.
    [four] {" "}— четвёрка.
    [blocks] {" "}закрывает четвёрку.
    [double_three] {" "}— вилка 3x3.
    [open_three] {" "}— открытая тройка.
    [quiet] {" "}готовит угрозу.
   *[other] {"."}
}
puzzle-swing = Рейтинг в задачах { $rating } ({ $change }), серия { $streak }. { $why ->
    [new] Поначалу он сильно меняется, чтобы найти ваш уровень.
    [harder] Задача выше вашего уровня даёт много, а отнимает мало.
   *[easier] Задача ниже вашего уровня даёт мало, а отнимает много.
}
menu-hint = Показать хороший ход
menu-assist = Метки угроз: вкл/выкл
menu-review = Разобрать партию
hint = Хороший ход — { $best }.
hint-not-now = Подсказки даются на вашем ходу в игре с компьютером, после дебюта.
standing-won = { $color } выигрывают форсированно.
standing-ahead = { $color } впереди: { $percent }%.
standing-level = Позиция равная.
setting-assist = Метки угроз
setting-assist-about = В игре с компьютером отмечает тройки и четвёрки и даёт оценку. Это игра с подсказками.
plain-needs-screen = Для этого нужен полноэкранный режим.
plain-training-words = Введите пункт или hint, solution, next, board, stones, close.
plain-analysis-words = Доска анализа. Введите пункт или undo, prove, explore, board, stones, close.
proof-fours = { $color } выигрывают на шахах: { $line }
proof-threats = { $color } выигрывают угрозами: { $line }
proof-neither = { $color } не выигрывают ни на шахах, ни угрозами.
proof-no-fours = { $color } не выигрывают на шахах. Выигрыш угрозами не найден, но и не исключён.
proof-unknown = { $color }: выигрыш не найден, но и не исключён.
plain-closed = Закрыто.
plain-try-words = Проба ходов без движка. Введите пункт или undo, board, stones, close.
command-review = Разобрать сыгранную партию с движком
key-review = разбор
key-hint = подсказка
key-follow = следить
key-days = заочно
key-join = войти
key-open = открыть
key-view = вид
key-round = тур
friends-title = Друзья
friends-none = Подписок пока нет. Нажмите f и введите имя.
    .typed = Подписок пока нет. Введите follow и имя.
friends-one-way = ? — подписка не взаимна
friend-offline = не в сети
friend-line = { $name }: { $state }, счёт { $score }
friend-line-one-way = { $name } (не взаимно): { $state }, счёт { $score }
friends-only-on = Теперь писать вам и вызывать вас могут только друзья.
friends-only-off = Теперь писать вам и вызывать вас может любой.
friends-only-set = Письма и вызовы: от друзей
friends-only-unset = Письма и вызовы: от всех
player-message = Написать сообщение
player-follow = Подписаться
player-unfollow = Отписаться
inbox-title = Почта
inbox-none = Писем нет.
inbox-unread = { $count } { $count ->
        [one] новое письмо
        [few] новых письма
       *[many] новых писем
    }: нажмите e в лобби.
    .typed = { $count } { $count ->
        [one] новое письмо
        [few] новых письма
       *[many] новых писем
    }: введите inbox.
inbox-nobody = бывший игрок
inbox-message = { $name }: { $text }
inbox-follow = { $name } подписывается на вас.
inbox-paired = Началась ваша турнирная партия с { $name } ({ $room }).
inbox-placed = Вы заняли { $rank }-е место из { $players } в турнире { $code }.
inbox-hall = В зал турнира
inbox-accepted = { $name } принимает ваш вызов ({ $room }).
inbox-declined = { $name } отклоняет ваш вызов.
inbox-lapsed = Ваша партия с { $name } отменена без результата.
inbox-won = Победа над { $name }: { $reason } ({ $game }).
inbox-lost = { $name } выигрывает у вас: { $reason } ({ $game }).
inbox-drew = Ничья с { $name }: { $reason } ({ $game }).
inbox-open = К партии
inbox-reply = Ответить
inbox-back = Назад к почте
prompt-needs-message = Укажите имя и текст: :message calm-heron привет
prompt-needs-days = Укажите число дней: :holiday 7. Ноль завершает отпуск.
key-next = дальше
key-retry = ещё раз
key-next-fault = след. ошибка
key-line = вариант
key-turning-point = перелом
key-analyse = анализ
key-best = лучший
key-play-on = доиграть
key-solution = решение
verdict-good = нормальный ход
verdict-inaccuracy = неточность
verdict-mistake = ошибка
verdict-blunder = зевок
verdict-missed_win = упущен выигрыш
review-next = Следующая ошибка
review-retry = Работа над ошибками
review-try = Нажмите m, чтобы найти ходы лучше.
review-turn = Перелом
review-line = Показать вариант
analysis-refused = Нажмите !, чтобы снова спросить движок.
review-title = Разбор
review-progress = Разбор: ход { $done } из { $count }…
review-move = { $number }. { $color } { $at }: { $verdict }
review-chances = (чёрные { $percent }%)
review-chart = Шансы чёрных
review-turned = Здесь наступил перелом.
review-turning-point = Перелом наступил на { $number }-м ходу.
review-faultless = Движок не нашёл ошибок.
attack-win = { $kind ->
    [five] пятёрку в { $at }
    [open_four] выигрыш открытой четвёркой в { $at }
    [four_three] выигрыш вилкой 4x3 в { $at }
    [double_three] выигрыш вилкой 3x3 в { $at }
    [fours] выигрыш на шахах с { $at }
   *[threats] выигрыш тройками и четвёрками с { $at }
}
attack-threat = { $kind ->
    [five] пятёрка
    [open_four] открытая четвёрка
    [four_three] вилка 4x3
    [double_three] вилка 3x3
    [four] четвёрка
   *[open_three] открытая тройка
}
remark-foul = Это фол. Лучше было { $best }.
remark-leaves = Осталась без ответа { $row } { $from }–{ $to }. Нужно было { $best }.
remark-allows = { $color } получают { $win }. Лучше было { $best }.
remark-had = { $color } упустили { $win }.
remark-makes = Лучше было { $best }: { $threat } продолжила бы атаку.
remark-stops = { $color } теперь могут сыграть { $best }, и будет { $threat }. Стоило занять этот пункт первым.
remark-invites = { $color } атакуют первыми: { $threat } в { $at }. Лучше было { $best }.
remark-concedes = { $color } теперь могут начать с { $at } атаку с опорой на { $stones }. Лучше было { $best }.
remark-prepares = Лучше было { $best }: этот ход готовит атаку вместе с { $stones }.
remark-far = Слишком далеко от других камней, чтобы строить или закрывать ряд. Лучше было { $best }.
review-accuracy = Точность: чёрные { $black }%, белые { $white }%.
review-accuracy-of = точность { $percent }%
remark-better = Лучше было { $best }.
remark-withheld = Эта позиция сейчас стоит в рейтинговой партии. Спросите о лучшем ходе позже.
analysis-title = Доска анализа
analysis-to-move = { $color } ходят
analysis-depth = Глубина { $depth }{ $more }
analysis-line = Вариант: { $line }
analysis-other = Или: { $line }
analysis-wins = победа
analysis-loses = проигрыш
analysis-prove = Искать выигрыш
analysis-footnote = Ставьте камни за обе стороны или вставьте список ходов. На лучших ходах — шансы в процентах.
analysis-play-on = Доиграть отсюда
from-position = с хода { $count }
field-opponent = Соперник
field-friend = Имя друга
value-friend = Друг
value-computer = Компьютер
value-any-friend = нет: по коду
analysis-best = Сделать ход движка
analysis-clear = Очистить доску
analysis-rule = Сменить правила
analysis-unreadable = Это не список ходов. Пример: renju h8 i9 g7
analysis-illegal = Ход { $number }: { $why }
puzzle-title = Задача { $number }
puzzle-daily-title = Задача дня ({ $number })
puzzle-side = Ваш цвет: { $color }
puzzle-rating = Сложность { $rating }
puzzle-record = Рейтинг в задачах { $rating }, серия { $streak }.
puzzle-ask = { $count ->
    [1] Выиграйте одним ходом.
    [one] Выиграйте форсированно за { $count } ход.
    [few] Выиграйте форсированно за { $count } хода.
   *[many] Выиграйте форсированно за { $count } ходов.
}
puzzle-go-on = Верно. { $color } отвечают { $answer }. Продолжайте.
puzzle-slower = Тоже выигрывает, но дольше. { $color } отвечают { $answer }. Продолжайте.
lesson-answer = Ответ: { $points }.
puzzle-refuted = На { $tried } следует { $answer }. Попробуйте ещё.
puzzle-solved = Решено! Enter — дальше.
    .typed = Решено! Введите next, чтобы продолжить.
lesson-title = Урок { $number } из { $count }: { $name }
lesson-missed = Не сюда. Попробуйте отмеченный пункт.
    .typed = Не сюда. Попробуйте { $points }.
lesson-five = Пять в ряд
lesson-five-1 = Пять камней в ряд в любом направлении — победа. Постройте пятёрку.
lesson-five-1-done = Это пятёрка. Enter — дальше.
    .typed = Это пятёрка. Введите next, чтобы продолжить.
lesson-five-2 = Ряд может идти по диагонали, а последний камень — встать в середину. Постройте пятёрку.
lesson-five-2-done = Всегда проверяйте диагонали: их легче всего не заметить.
lesson-four = Четвёрки
lesson-four-1 = Четвёрка, или шах, — ряд, которому не хватает одного камня. Сделайте из тройки четвёрку.
lesson-four-1-done = Белые обязаны сразу её закрыть, и ход остаётся у вас.
lesson-four-2 = У белых четвёрка с разрывом. Закройте её.
lesson-four-2-done = Закрыто. Перед каждым ходом ищите четвёрку соперника.
lesson-open-four = Открытые четвёрки
lesson-open-four-1 = У вашей тройки свободны оба конца. Добавьте камень с любого.
lesson-open-four-1-done = Открытая четвёрка: белые закроют один конец, а вы поставите пятёрку с другого.
lesson-open-four-2 = Тройка с разрывом ничуть не хуже. Постройте открытую четвёрку.
lesson-open-four-2-done = Открытую четвёрку не остановить.
lesson-three = Открытые тройки
lesson-three-1 = Открытая тройка, или полушах, за один ход становится открытой четвёркой. Постройте её.
lesson-three-1-done = Белые должны ответить, иначе проиграют.
lesson-three-2 = Теперь открытая тройка у белых. Закройте её с конца.
lesson-three-2-done = Хорошо. Теперь из неё выйдет лишь четвёрка, которую вы закроете.
lesson-three-3 = Эта тройка с разрывом так же опасна. Остановите её.
lesson-three-3-done = Годится и разрыв, и любой конец.
lesson-double-three = Вилка 3x3
lesson-double-three-1 = Одну угрозу легко отбить, поэтому создайте две сразу — вилку. Найдите ход с двумя открытыми тройками.
lesson-double-three-1-done = Белые закроют одну, а другая станет открытой четвёркой.
lesson-double-three-2 = Найдите пункт, где пересекаются две ваши пары.
lesson-double-three-2-done = Две пары, нацеленные в один пункт, — будущая вилка.
lesson-four-three = Вилка 4x3
lesson-four-three-1 = Ещё сильнее четвёрка и открытая тройка одним ходом. Найдите его.
lesson-four-three-1-done = Белые должны закрыть четвёрку и не успевают к тройке.
lesson-four-three-2 = Постройте вилку 4x3 и доиграйте до пятёрки.
lesson-four-three-2-done = Четвёрка, открытая четвёрка, пятёрка. Так кончается большинство партий.
lesson-stop-forks = Защита от вилки
lesson-stop-forks-1 = Троек у белых нет, но один ход даст им сразу две. Займите этот пункт первыми.
lesson-stop-forks-1-done = Вилку надо остановить до того, как её построят.
lesson-stop-forks-2 = Белые в одном ходе от вилки 4x3. Займите её пункт.
lesson-stop-forks-2-done = Каждый раз спрашивайте себя, куда хочет сходить соперник.
lesson-fours = Выигрыш на шахах
lesson-fours-1 = Дадите белым свободный ход — их тройка выиграет. Стройте четвёрки каждым ходом, до пятёрки.
lesson-fours-1-done = Каждая четвёрка вынуждала ответ и оставляла камень для следующей.
lesson-fours-2 = То же из настоящей партии. Начните с четвёрки, которая готовит другую.
lesson-fours-2-done = Это выигрыш на шахах, или VCF.
lesson-threats = Выигрыш угрозами
lesson-threats-1 = Открытые тройки тоже вынуждают ответ. Выиграйте тройками и четвёрками.
lesson-threats-1-done = На тройку, в отличие от четвёрки, есть несколько ответов: проигрывать должен каждый.
lesson-threats-2 = Ещё раз: угрожайте каждым ходом и ведите к вилке.
lesson-threats-2-done = Это выигрыш непрерывными угрозами, или VCT.
lesson-tempo = Защита с темпом
lesson-tempo-1 = У обоих открытые тройки, ход ваш. Кто быстрее?
lesson-tempo-1-done = Не защищайтесь, если можете закончить первыми.
lesson-tempo-2 = Тройку белых можно закрыть с любого конца. Выберите тот, что создаёт вашу угрозу.
lesson-tempo-2-done = Теперь отвечать должны белые. Это и есть темп.
lesson-tempo-3 = Часто спасает только одна защита. Найдите её.
lesson-tempo-3-done = Прежде чем закрывать, посмотрите, что соперник сделает дальше.
lesson-opening = Первые ходы
lesson-opening-1 = Рядам нужен простор во все стороны. Где его больше всего?
lesson-opening-1-done = В центре.
lesson-opening-2 = Вы играете белыми. Держитесь рядом: сходите вплотную к чёрному камню.
lesson-opening-2-done = Отсюда вы закрываете одну линию и успеваете к остальным.
lesson-opening-3 = Постройте пару на линии, которую белые не закрыли.
lesson-opening-3-done = Сначала копите открытые пары. Ранние тройки просто закроют.
lesson-swap2 = Swap2
lesson-swap2-1 = Первый ход — большой перевес. В Swap2 один ставит три камня, другой выбирает цвет. Укажите камень цвета, который взяли бы вы.
lesson-swap2-1-done = У чёрных пара в центре, у белых ничего.
lesson-swap2-2 = А здесь? Укажите камень цвета, который взяли бы вы.
lesson-swap2-2-done = У белых и центр, и очередь хода.
lesson-swap2-3 = Теперь ставите вы. Третий камень у центра — и соперник возьмёт чёрные. Поставьте его на край.
lesson-swap2-3-done = Начинающий стремится к равной позиции.
lesson-fouls = Фолы в рэндзю
lesson-fouls-1 = В рэндзю чёрных сдерживают три фола. Первый — вилка 3x3. Найдите пункт, запрещённый чёрным.
lesson-fouls-1-done = Это фол. В партии такие пункты отмечены.
lesson-fouls-2 = Второй — две четвёрки сразу, вилка 4x4. Найдите её.
lesson-fouls-2-done = Тоже фол. Чёрным разрешена только вилка 4x3.
lesson-fouls-3 = Третий — длинный ряд: шесть камней и больше. Найдите его.
lesson-fouls-3-done = Чёрным нужно ровно пять. У белых фолов нет.
lesson-trap = Игра на фол
lesson-trap-1 = Теперь вы за белых. Постройте четвёрку, которую можно закрыть только фолом, а затем пятёрку.
lesson-trap-1-done = Чёрные не могут закрыть и проигрывают.
lesson-trap-2 = То же из настоящей партии.
lesson-trap-2-done = Курс пройден. Задачи — по клавише u в лобби.
    .typed = Курс пройден. Для задач введите puzzle.

## Settings

preferences-title = Настройки
preferences-title-guest = Настройки на этот раз
setting-language = Язык
setting-language-about = «Авто» следует переменной LANG терминала.
setting-theme = Тема
setting-theme-about = «Дерево» оставляет фон терминала; у других тем фон свой.
setting-depth = Цвета
setting-depth-about = Если цвета искажены, уменьшите их число.
setting-symbols = Символы
setting-symbols-about = Если линии доски не сходятся, выберите «Широкие» или ASCII.
setting-board = Доска
setting-board-about = «Авто» берёт лучшее, что умеет терминал. Другая графика включится после закрытия окна.
setting-mouse = Мышь
setting-mouse-about = Выключите, чтобы выделять текст как обычно.
setting-confirm = Два касания
setting-confirm-about = Первое касание наводит, второе ставит камень.
setting-vim = Клавиши Vim
setting-vim-about = h, j, k и l двигают курсор. Пункт вводите после двоеточия, как :h8.
setting-bell = Звонок
setting-bell-about = Звучит в начале партии с человеком, на вашем ходу и в цейтноте. Иногда с уведомлением.
setting-zone = Часовой пояс
setting-zone-about = Для времени в чате и турнирах.
option-automatic = Авто
option-on = Вкл.
option-off = Выкл.
option-wood = Дерево
option-dark = Тёмная
option-light = Светлая
option-contrast = Контрастная
option-full = Все цвета
option-indexed = 256
option-sixteen = 16
option-mono = Без цвета
option-unicode = Unicode
option-wide = Широкие
option-ascii = ASCII
option-wide_stones = Текст, крупно
option-narrow_stones = Текст, мелко
option-kitty = Графика kitty
option-sixel = Графика sixel
option-iterm2 = Графика iTerm2

## Line mode

plain-welcome = Добро пожаловать в Гомоку, { $name }. Введите computer, чтобы сразу сыграть, или help.
plain-lobby = Вы в лобби. Комнат: { $rooms }. Игроков в сети: { $players }.
plain-room = { $name }, код { $code }: { $settings }.
plain-players = Чёрными играет { $black }, белыми — { $white }.
plain-placed = Ход { $number }: { $color }, { $point }.
plain-offered = { $name } предлагает { $points }.
plain-said = { $name } пишет: { $text }
plain-stones = { $color }, { $count }: { $points }
plain-forbidden = Фолы чёрных: { $points }
plain-clocks = У чёрных осталось { $black }, у белых { $white }.
plain-open-room = { $players } ждёт: { $settings }. Введите join { $code }.
plain-full-room = { $players }: { $settings }. Введите watch { $code }.
plain-ready-check = { $name } сидит в вашей комнате. Введите ready в течение 30 секунд.
plain-type = Введите строку, которая начинается так: { $start }
plain-answer = Введите номер ответа.
plain-preferred = Настройка изменена.
plain-bad-term = «{ $word }» — не условие партии или не сочетается с остальными. Введите help.
bad-level = Уровни — от 1 до { $max }.
verb-separator = {", "}
verb-in-list = { $verb }{ $arguments }{ $verb ->
    [computer] {" "}(компьютер)
    [new] {" "}(новая комната)
    [match] {" "}(быстрая игра)
    [board] {" "}(доска)
    [stones] {" "}(камни)
    [moves] {" "}(ходы)
    [status] {" "}(состояние)
    [draw] {" "}(ничья)
    [takeback] {" "}(вернуть ход)
    [resign] {" "}(сдаться)
    [hint] {" "}(подсказка)
    [review] {" "}(разбор)
    [tv] {" "}(смотреть)
    [ignore] {" "}(скрыть)
    [report] {" "}(жалоба)
   *[other] {""}
}
plain-help-start =
    Начать: { $verbs }. Можно добавить условия: computer 3 white renju.
    Условия: уровень от 1 до 10; black, white или random; freestyle, standard или renju; strict; pro, swap2, taraguchi10, soosyrv8, yamaguchi или rif; размер, например 9x9; часы, например 10+5, 30s, 3d или untimed; private; rated; в конце — from и начальные ходы.
plain-help-people = Найти людей: { $verbs }.
plain-help-chat = Чат: { $verbs }.
plain-help-board =
    Для хода введите пункт. Вертикали идут слева от латинской a, горизонтали — снизу от 1; h8 — центр.
    Посмотреть: { $verbs }.
plain-help-game = В партии: { $verbs }.
plain-help-days = В заочных партиях: { $verbs }.
plain-help-friends = Друзья: { $verbs }.
plain-help-tournaments = Турниры: { $verbs }.
plain-help-engine = Движок: { $verbs }.
plain-help-learn = Учёба: { $verbs }.
plain-help-history = Архив: { $verbs }.
plain-help-account = Вы: { $verbs }.
plain-help-others = Прочее: { $verbs }.

## Commands over ssh

commands-head =
    Гомоку и рэндзю по SSH.

    Играть:     ssh { $destination }
    Выполнить:  ssh { $destination } КОМАНДА
commands-foot = Команды, выводящие данные, принимают --json. Подробнее: КОМАНДА --help.
command-help = Список команд
command-whoami = Ваше имя и ключи
command-rooms = Открытые комнаты
command-players = Кто в сети
command-leaderboard = Лучшие рейтинги по выбранным правилам
command-games = Ваши или чужие сыгранные партии
command-profile = Ваши или чужие рейтинги и результаты
command-stats = Число игроков в сети и сыгранных партий
command-playing = Ваши партии, срочные первыми
command-tournaments = Список турниров
command-tournament = Таблица турнира и последний тур
command-board = Нарисовать доску комнаты
command-move = Сходить в заочной партии
command-friends = Ваши подписки
command-inbox = Прочесть сообщения, вызовы и результаты
command-account = Вывести профиль, ключи, сообщения и заметки в JSON
command-export = Вывести файлом партию, студию, турнир или партии игрока
command-import = Создать студию из записи на stdin
command-explore = Что играли после этих ходов
command-studies = Ваши и открытые студии
export-not-text = Это не текстовый формат. Уберите -t и направьте вывод в файл: > ФАЙЛ.
import-cut-off = Файл не пришёл за 2 минуты. Отправьте его так: import < ФАЙЛ
import-busy = Сейчас передаётся другая большая студия. Попробуйте чуть позже.
import-too-long = Файл больше предела в { $limit } МиБ. Большие файлы открывает на вашем компьютере gomoku play ФАЙЛ.
import-done = В студии { $code } { $chapters } { $chapters ->
    [one] глава
    [few] главы
   *[many] глав
}, она { $access ->
    [private] закрыта; команда :access code в ней впустит других
    [code] доступна по коду
   *[public] открыта всем
}. Открыть: ssh -t { $destination } join { $code }
command-admin = Модерация, если у вас ключ администратора
command-plain = Играть строками текста, для экранного диктора
command-api = Играть программой, в JSON Lines
command-join = Сесть в комнате, а если мест нет — смотреть (нужен ssh -t)
command-watch = Смотреть комнату (нужен ssh -t)
command-replay = Просмотреть сыгранную партию (нужен ssh -t)
command-resume = Гостю: вернуться на своё место (нужен ssh -t)
command-unknown =
    Нет команды «{ $word }». { $advice }
    Список: ssh { $destination } help
command-nearest = Может быть, «{ $name }»?
command-no-shell = Это игровой сервер, оболочки здесь нет.
table-key = { $key }  добавлен { $date }
table-rooms = КОД|НАЗВАНИЕ|ИГРОКИ|СТАТУС|ХОДЫ|ЗРИТЕЛИ|УСЛОВИЯ
table-no-rooms = Комнат нет. Чтобы создать: ssh { $destination }
table-waiting = ожидание
table-playing = идёт
table-over = окончена
table-aborted = отменена
table-players = ИМЯ|ЗАНЯТИЕ
table-playing-games = КОД|СОПЕРНИК|ХОД|ОСТАЛОСЬ
table-no-players = В сети никого нет.
table-standings = №|ИМЯ|РЕЙТИНГ|ПАРТИИ
table-no-standings = Рейтингов здесь пока нет.
table-next-page = Для продолжения добавьте --page { $page }
table-games = КОД|ДАТА|ЧЁРНЫЕ|БЕЛЫЕ|ИТОГ|ХОДЫ|ПРАВИЛА|ДЕБЮТ
table-no-games = Сыгранных партий нет.
table-older = Для более ранних партий добавьте --before { $before }

## Outside the screen

goodbye = Спасибо за игру, { $name }. Заходите ещё!
goodbye-mid-game = Ваша партия продолжается. Сразу вернитесь, чтобы сохранить место.
goodbye-guest = Ваша партия продолжается. Чтобы сохранить место: ssh -t { $destination } resume { $code }
goodbye-closing = Сервер выключается. Текущие партии сохранены. До свидания!
host-playing = Ещё играют: { $names }.
host-connected = Ещё в сети: { $names }.
host-stays = Сервер работает, пока они не уйдут.
host-keys = Enter — вернуться. Ctrl-C — сохранить партии и остановить сервер.
needs-terminal =
    Для игры нужен терминал. Подключитесь так:

        ssh -t { $destination }{ $command }

    Или строками текста: ssh { $destination } plain
disconnected-full = Сервер заполнен. Попробуйте через несколько минут.
server-fault = Сеанс прерван из-за сбоя сервера. Ваши партии целы: подключитесь снова.
too-many-requests = Слишком много запросов до начала сеанса (предел: { $limit }). Передавайте меньше переменных окружения.
stream-closed = Сервер закрыл поток.

## Moderation

refusal-bad_edict = Нет такой команды администратора. Список: «admin help».
refusal-bad_subject = Это не имя, не отпечаток ключа и не адрес.
refusal-bad_term = Укажите срок как 30m, 12h, 7d, 4w или forever.
refusal-guests_cannot_chat = Гости здесь не могут писать в чат. Войдите с ключом SSH.
refusal-is_admin = Этот игрок — администратор.
refusal-muted = Администратор запретил вам писать. Играть можно.
refusal-no_address = Адрес этого игрока больше не известен.
refusal-no_such_report = Открытой жалобы с таким номером нет.
refusal-no_such_sanction = Именно такого запрета нет. Список: «admin bans».
refusal-not_admin = Это может только администратор.
refusal-not_your_name = Это не ваше имя, поэтому ничего не удалено.
refusal-too_many_ignored = Вы скрыли предельное число игроков.
refusal-too_many_sanctions = Запретов слишком много. Снимите часть.
refusal-too_many_wrong_codes = Слишком много неверных кодов. Подождите минуту.
refusal-yourself = Это вы.
notice-closed_by_admin = Администратор закрыл комнату.
notice-ignoring = Вы не увидите сообщений этого игрока и не попадёте с ним в пару.
notice-not_ignoring = Игрок больше не скрыт.
notice-muted = Администратор запретил вам писать. Играть можно.
notice-new_report = Поступила жалоба. Показать: :admin reports
notice-no_account = Новые аккаунты сейчас не создаются, поэтому вы гость.
notice-no_engine = Движок не запущен. Партия продолжится, когда он заработает.
notice-renamed_by_admin = Администратор изменил ваше имя.
notice-reported = Спасибо. Администраторы увидят вашу жалобу.
system-announcement = Объявление: { $text }
disconnected-keys_only = Этот сервер не пускает гостей. Создайте ключ SSH командой ssh-keygen и подключитесь снова.
disconnected-not_listed = Этот сервер пускает только приглашённых. Отправьте свой открытый ключ его владельцу.
disconnected-no_new_accounts = Новые аккаунты сейчас не создаются. Попробуйте позже.
disconnected-kicked = Администратор отключил вас.
disconnected-banned = Доступ к серверу закрыт для вас { $term }.
disconnected-account_deleted = Ваш аккаунт удалён.
disconnected-too_slow = Ваше соединение слишком отстало. Подключитесь снова.
with-reason = { $sentence } Причина: { $reason }
term-forever = навсегда
term-until = до { $time }
guests-at = гости и новые ключи с { $address }
report-now = Теперь под именем { $name }.
sanction-line = { $kind ->
    [ban] Бан
   *[mute] Запрет чата
} { $term }: { $whom }.
report-line = #{ $number } { $time }: { $by } жалуется на { $name }: { $reason }
player-info-line = { $name }: { $count ->
    [0] не в сети
    [one] { $count } подключение
    [few] { $count } подключения
   *[many] { $count } подключений
}
no-reports = Открытых жалоб нет.
no-sanctions = Запретов нет.
no-audit-entries = Администраторы пока ничего не делали.
admin-done = Готово: { $action }
admin-usage =
    admin reports                   Открытые жалобы
    admin dismiss NUMBER            Закрыть жалобу
    admin who NAME                  Ключи и адреса игрока
    admin kick NAME [REASON]        Отключить игрока
    admin mute WHO [TIME] [REASON]  Запретить чат, обычно на 1h
    admin ban WHO [TIME] [REASON]   Закрыть доступ, обычно на 1d
    admin unmute WHO, unban WHO     Снять запрет
    admin bans                      Список запретов
    admin rename NAME NEW           Сменить имя
    admin close ROOM                Закрыть комнату, отменив партию
    admin announce TEXT             Объявить всем
    admin log                       Действия администраторов

    WHO — имя, отпечаток ключа, адрес или диапазон.
    TIME — например 30m, 12h, 7d, 4w или forever.
    С --address имя означает и всех с его адреса.
admin-title = Модерация
admin-reports = Открытые жалобы
admin-bans = Запреты
admin-log = Действия администраторов
admin-announce = Объявить…
admin-commands = Все команды
admin-dismiss = Закрыть жалобу
admin-who = Ключи и адреса
admin-kick = Отключить…
admin-mute = Запретить чат…
admin-ban = Забанить…
admin-rename = Переименовать…
admin-close = Закрыть эту комнату…
player-challenge = Вызвать
player-profile = Профиль
player-ignore = Скрыть
player-unignore = Больше не скрывать
player-report = Пожаловаться…
menu-player = { $name }: скрыть, жалоба
ignored-title = Скрытые игроки
ignored-body = Выберите, кого больше не скрывать.
ignored-none = Вы никого не скрыли. Чтобы скрыть, введите :ignore и имя.
prompt-needs-report = Укажите имя и причину: :report calm-heron оскорбления
main-delete = Удалить мой аккаунт
delete-title = Удалить аккаунт?
delete-body = Имя, ключи, рейтинги, настройки, студии и сообщения будут стёрты навсегда, а заочные партии сданы. Партии останутся у соперников без вашего имени. Чтобы продолжить, повторите команду с именем: delete-account { $name }
delete-no = Оставить аккаунт
delete-yes = Ввести команду

## Tournaments

tournament = Турнир
tournaments-none = Сейчас турниров нет. Провести турнир может любой, у кого есть ключ.
format-swiss = Швейцарка
format-round_robin = Круговой
format-double_round_robin = В два круга
format-arena = Арена
about-swiss = Несколько туров, каждый — с соперником с теми же очками.
about-round_robin = Каждый играет с каждым один раз.
about-double_round_robin = Каждый играет с каждым дважды и один раз начинает.
about-arena = Вход в любой момент, новая пара после каждой партии.
eligible-anyone = Люди и боты
eligible-people = Только люди
eligible-bots = Только боты
form-tournament = Провести турнир
field-format = Система
field-rounds = Туры
field-minutes = Длится
field-starts = Начало
field-pace = Новый тур
field-eligible = Участники
value-no-name = по желанию
value-rounds = { $count } { $count ->
    [one] тур
    [few] тура
   *[many] туров
}
value-rounds-by-field = По числу игроков
value-minutes = { $minutes } мин
value-by-hand = По моей команде
value-when-done = Когда доиграют
value-every = Раз в { $span }
organise-words = Введите organise и условия, например: organise swiss rounds=5 renju 10+5 starts=19:30 name=Клубный вечер. Системы: swiss, round-robin, double, arena. Также: minutes=N, every=N, auto, people, bots, private, only=ИМЯ,ИМЯ.
organise-bad-word = «{ $word }» не подходит. Пример: organise swiss rounds=5 renju 10+5 starts=19:30 name=Клубный вечер
tournament-in = через { $span }
tournament-open = запись
tournament-running = идёт
tournament-round = тур { $round }/{ $rounds }
tournament-over = окончен
tournament-players = { $count } { $count ->
    [one] игрок
    [few] игрока
   *[many] игроков
}
profile-tournament = { $name }: { $rank }-е место из { $players } ({ $date })
table-tournaments = КОД|НАЗВАНИЕ|СТАТУС|УСЛОВИЯ
table-placings = №|ИМЯ|ОЧКИ|ПАРТИИ|БУХГОЛЬЦ|УСЕЧ.|БЕРГЕР|
table-pairings = ДОСКА|ИГРОКИ|ИТОГ|КОД
table-crosstable = №|ИМЯ|ОЧКИ|РЕЗУЛЬТАТЫ
column-points = Очки
column-games = Игры
column-buchholz = Бух.
column-cut = Усеч.
column-berger = Берг.
column-rating = Рейт.
entrant-asks_for_bye = (пропуск)
entrant-left = (выход)
entrant-absent = (неявка)
entrant-removed = (снятие)
pairing-bye = без пары, 1
pairing-half-bye = пропуск, ½
pairing-rest = отдых
decision-paused = Организатор приостановил турнир.
decision-resumed = Организатор возобновил турнир.
decision-removed = Организатор исключил { $name }.
decision-swapped = Организатор поменял местами { $one } и { $other } в следующем туре.
decision-corrected = Организатор исправил итог { $players } в туре { $round } на { $result }.
decision-ended_early = Турнир завершён досрочно.
decision-draft_dropped = Черновик отменён: изменился состав или результат.
decision-rounds_cut = Игроков хватает только на { $count } { $count ->
    [one] тур
    [few] тура
   *[many] туров
}.
decision-no_pairing_left = Составить пары ещё на один тур невозможно.
hall-tab-standings = Места
hall-tab-games = Пары
hall-tab-crosstable = Шахматка
hall-tab-boards = Доски
hall-tab-log = Журнал
hall-by = проводит { $name }
hall-open = Идёт запись. Старт даст организатор.
hall-starts = Начало через { $left }.
hall-paused = Пауза: новые партии не начинаются.
hall-over = Завершён { $date }.
hall-arena = Осталось { $left }.
hall-arena-ending = Время вышло. Последние партии идут в зачёт.
hall-playing = Тур { $round } из { $rounds }: { $count ->
    [one] идёт { $count } партия.
    [few] идут { $count } партии.
   *[many] идёт { $count } партий.
}
hall-next = Тур { $round } из { $rounds } через { $left }.
hall-between = Тур { $round } из { $rounds } ждёт организатора.
hall-round = Тур { $round }
hall-draft = Тур { $round }, черновик
hall-may-join = Нажмите Enter, чтобы записаться.
    .typed = Чтобы записаться, введите: tournament join
hall-may-start = s — начать. Остальные действия — по Esc.
    .typed = Чтобы начать, введите: tournament start
hall-may-start-or-join = s — начать, Enter — тоже играть.
    .typed = Введите tournament start или, чтобы тоже играть, tournament join.
hall-absent = Вы пропустили партию. Enter — играть дальше.
    .typed = Вы пропустили партию. Чтобы играть дальше, введите: tournament join
hall-your-game = Идёт ваша партия. Enter — перейти к ней.
    .typed = Идёт ваша партия. Список ваших партий: playing
hall-needs-key = Чтобы участвовать, войдите с ключом SSH.
hall-has-bye = Вы пропускаете следующий тур за пол-очка.
hall-in = Вы записаны. Партия откроется сама, где бы вы ни были.
hall-in-arena = Вы в игре. Ждите пару здесь или отдохните в лобби.
hall-nobody = Пока никто не записался.
hall-no-pairings = Пар пока нет.
hall-no-boards = Сейчас партий нет.
hall-no-log = Здесь видны все изменения организатора.
hall-no-game = У этой пары нет партии для показа.
hall-not-in = Сначала войдите в зал турнира. Список: tournaments
hall-admitted = Игрок внесён в список.
hall-crosstable-legend = +3 победа над №3, =3 ничья, -3 поражение, ?3 идёт, f неявка, (1) без пары
hall-words = После tournament введите: standings, crosstable, pairings [ТУР], join, leave или bye. Организатору доступны также: start, draft, swap ИМЯ ИМЯ, pause, resume, admit ИМЯ, remove ИМЯ, result ТУР ДОСКА 1-0, end.
hall-menu-join = Записаться
hall-menu-bye = Пропустить тур за пол-очка
hall-menu-no-bye = Всё же играть следующий тур
hall-menu-withdraw = Сняться с турнира
hall-menu-start = Начать следующий тур
hall-menu-draft = Черновик следующего тура
hall-menu-swap = Поменять двоих в черновике
hall-menu-swap-one = Поменять { $name } с другим
hall-menu-turn = Пусть начинает другой
hall-menu-pause = Приостановить
hall-menu-resume = Возобновить
hall-menu-admit = Внести игрока в список
hall-menu-remove = Исключить из турнира
hall-menu-cancel = Отменить турнир
hall-menu-end = Завершить турнир сейчас
hall-menu-invite = Скопировать приглашение
hall-menu-export = Скопировать команду экспорта
hall-menu-leave = В лобби
hall-menu-show = Показать партию
hall-menu-result = Поставить результат { $result }
hall-end-body = Это необратимо. Идущие партии не принесут очков.
hall-start-body = Начать с { $count } { $count ->
    [one] игроком
   *[other] игроками
    }? Опоздавших берут только в швейцарку и на арену.
hall-start-no = Нет, подождать
hall-drafted = Черновик — на вкладке «Пары». Без вашей команды тур не начнётся.
    .typed = Без вашей команды тур не начнётся.
hall-end-no = Нет, продолжить
hall-end-yes = Да

## Studies

home-studies = Студии
menu-share = Разобрать вместе
explorer-title = База дебютов
explorer-public = Открытые партии
explorer-own = Ваши партии
explorer-study = Варианты этой студии
explorer-none = Из этой позиции здесь ещё не играли.
explorer-too-deep = В базе есть открытые партии до { $limit }-го хода.
studies-none = Студий нет.
studies-new = Новая студия
studies-advice = Студия хранит варианты, комментарии и метки, и за ней можно следить вживую. Загрузить файл: ssh { $destination } import < ФАЙЛ
studies-advice-local = Студия хранит варианты, комментарии и метки. Открыть файл: gomoku play ФАЙЛ
study-make = Сделать студию
study-untitled = Студия без названия
study-shared = Общая доска
study-not-kept = не сохранена
study-chapter = Глава { $number }
study-people = Здесь ({ $count }): { $names }
study-at-start = Начальная позиция.
study-move = Ход { $number }: { $color }, { $at }.
study-move-in-variation = Ход { $number }: { $color }, { $at }, в варианте.
study-variation = вариант
study-next = Далее: { $moves }
study-marks = Метки: { $marks }.
study-won = { $color } выиграли.
study-trying = Эти ходы видите только вы. Вернуться: =
    .typed = Эти ходы видите только вы. Чтобы вернуться, введите follow.
study-wandering = Вы отдельно от всех. Вернуться: =
    .typed = Вы отдельно от всех. Чтобы вернуться, введите follow.
study-blank = Ставьте камни за обе стороны, вставьте запись или нажмите ~ для расстановки.
    .typed = Введите пункт для хода или help.
study-blank-private = Ставьте камни за обе стороны, вставьте запись или нажмите ~ для расстановки. Доступ другим — в меню.
    .typed = Введите пункт для хода или help.
study-problem-open = Задача: { $color } ходят. Найдите лучший ход.
study-problem-right = Верно. Продолжайте.
study-problem-wrong = Неверно. Ещё раз: =
    .typed = Неверно. Введите follow, чтобы попробовать ещё.
study-problem-solved = Решено!
study-problem-set = Здесь начинается задача. Продолжение видите только вы.
study-read-on = … читать дальше: '
study-setting-up = Enter делает пункт чёрным, белым, пустым. Когда закончите, нажмите ~.
study-promoted = Теперь это главный вариант.
study-deleted = Удалено вместе с продолжением. Отмена: z
    .typed = Удалено вместе с продолжением. Чтобы вернуть, введите undo.
study-saved = Сохранено в { $name }.
study-created = Сохранено среди ваших студий. Их список — по y в лобби.
study-not-saved = Не удалось записать { $name }: { $why }
study-no = Нет
study-leave = Выйти
explorer-any-rule = По любым правилам…
study-for-good = Это необратимо.
study-leave-body = Эта доска не сохраняется, изменения пропадут. Копию можно сделать в меню. Выйти?
study-leave-body-local = Изменения не сохранены. Чтобы сохранить, сначала введите :save NEW.sgf. Выйти?
study-edit = Правка
study-comment = Комментарий
study-comment-menu = Изменить комментарий…
study-comment-change = Изменить
study-comment-delete = Удалить
study-read = Прочесть целиком
study-mark = Метка под курсором
study-mark-at = Метка на { $point }
study-label = Надпись…
study-no-mark = Без метки
study-promote = Сделать главным вариантом
study-delete-move = Удалить с этого хода
study-undo = Отменить
study-set-up = Расставить позицию
study-white-first = Начинают белые
study-black-first = Начинают чёрные
study-follow = Снова следить за ведущим
study-engine = Движок: вкл/выкл
study-chapters = Главы
study-chapter-new = Добавить пустую главу
study-chapter-paste = Глава из ходов или записи…
study-chapter-rename = Переименовать главу…
study-chapter-delete = Удалить эту главу
study-chapter-words = Введите chapter и затем номер от 1 до { $count }, new, name или delete.
study-who = Кому открыта
study-open-to-private = Только вам
study-open-to-code = Всем, у кого есть код
study-open-to-public = Всем: видна в списке
study-hand = Передать доску
study-hand-to = Передать { $name }
study-take-from = Забрать у { $name }
study-hide = Скрыть ходы как задачу
study-reveal = Показать решение задачи
study-replay = Просмотр и разбор варианта
study-rename = Переименовать студию…
study-copy = Сохранить копию себе
study-export = Сохранить в файл
study-save = Сохранить в файл SGF…
study-delete = Удалить студию
study-words = Введите пункт или next, back, start, end, variation, номер следующего хода, chapters, follow, board, analyze, explore, leave. Меню: study. Подробнее: help.
study-edit-words = У кого доска: comment ТЕКСТ, rewrite ТЕКСТ, mark ПУНКТ и надпись или triangle, square, circle, cross; promote, delete, undo, black ПУНКТЫ, white ПУНКТЫ, clear ПУНКТЫ, white first, rule ПРАВИЛА.
study-owner-words = Владельцу: title НАЗВАНИЕ, access private, code или public, hand ИМЯ, hide, reveal, chapter new, chapter name НАЗВАНИЕ, chapter delete.
table-studies = КОД|НАЗВАНИЕ|ВЛАДЕЛЕЦ|ДОСТУП|ИЗМЕНЕНА
table-explorer = ХОД|ИГРЫ|ЧЁРН.|НИЧЬИ|БЕЛ.|
study-access = { $access ->
    [private] закрыта
    [code] по коду
   *[public] открыта
}
study-shape = { $shape ->
    [triangle] Треугольник
    [square] Квадрат
    [circle] Круг
   *[cross] Крестик
}
help-study =
    # В студии
    стрелки, Enter|Сделать ход (или ввести пункт). Если доска не у вас, его видите только вы
    , . Home End|Назад и вперёд; в начало или в конец
    1–9, ;|Выбрать один из следующих ходов; следующий вариант
    {"["} ]|Предыдущая и следующая глава
    @=|Снова следить за ведущим
    " '|Написать комментарий; прочесть целиком
    {"*"}|Метка под курсором
    ^ - z|Сделать главным вариантом; удалить отсюда; отменить
    ~|Расставить позицию в главе без ходов
    ! @ %|Лучшие ходы движка; поиск выигрыша; база дебютов
    {"#"}|Показать номера ходов
    Esc|Меню: главы, доступ, передача доски, задачи
    Вставленная запись становится главой.
help-hall =
    # В зале турнира
    ← →, 1–5|Места, пары, шахматка, доски, журнал организатора
    ↑ ↓, Enter|Выбрать и открыть игрока или партию
    , .|Предыдущий или следующий тур
    Esc|Меню: записаться, пропустить тур, сняться, действия организатора
    s|Организатору: начать следующий тур
    q|В лобби. Вы остаётесь в турнире
    При равенстве очков решают Бухгольц (очки соперников), усечённый Бухгольц (без слабейшего) и Бергер (очки побеждённых и половина очков за ничьи).
