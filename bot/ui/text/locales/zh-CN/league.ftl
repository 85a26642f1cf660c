## Finding and making leagues

command-admin-league-name = 联赛
command-admin-league = 举办循环赛或瑞士制联赛
option-admin-league-name = 新联赛的名称；不填则列出现有的联赛
option-admin-league-cards = 新联赛使用的卡牌集
option-name-name = 名称
go-leagues = 联赛
opponents-leagues = **联赛**：连打数轮，争夺名次。
leagues-none = 还没有联赛。
leagues-how = 想给新联赛起名或选卡牌集，请用 `/fadao-admin league`。
leagues-prompt = 查看联赛
league-yours = 你已报名
league-default-name = 第 { $number } 届联赛
league-stage-draft = 草稿
league-stage-sign-up = 报名中
league-stage-running = 即将开赛
league-stage-over = 已结束
button-new-league = 新建联赛
button-league = 详情
button-league-standings = 积分榜

## Terms and rules

league-format-swiss = 瑞士制
league-format-round-robin = 循环赛
league-about-swiss = 每轮由积分相近的玩家同桌，优先安排没交过手的。
league-about-round-robin = 每人都会与其他所有人同桌，次数尽量平均。
league-size = { $size ->
    [2] 每桌 2 人
    *[other] 每桌最多 { $size } 人
    }
league-rounds = 共 { $rounds } 轮
league-rounds-fitting = 轮数按人数决定
league-hours = 实时局，每轮 { $hours } 小时
league-days = 慢速局，每轮 { $days } 天
league-cards = 卡牌集：{ $name }
button-league-rules = 计分规则
league-scale = { $size } 人桌：{ $points }
league-rules-points = 轮空得 { $win } 分，弃权得 0 分。被中止的对局算平局。
league-tie-breaks = 同分时依次比较
league-rules-ties = 对手的平均积分（对手分）；仍同分者之间的胜负；各局 ⭐ 的总和。
league-deadlines = 时限
league-rules-deadlines = 对局开启回合计时。到截止时间由 AI 打完，用时最多的人记为末位。全部对局结束后，下一轮随即开始。

## Sign-up

league-sign-up-about = 报名后，机器人每轮都会为你安排牌桌并通知你。
league-signed-up = 已报名 { $count } 人，上限 { $most } 人
league-nobody = 暂时没有
league-you-are-in = ✅ 你已报名。
league-leave-ask = 确定退赛吗？进行中的对局按弃权处理，已有成绩保留，之后不能再加入。
button-league-join = 报名
button-league-leave = 退赛

## Rounds

league-thread = { $name } · 第 { $round } 轮 · 第 { $table } 桌
league-round-of = 第 { $number }/{ $length } 轮
league-round = 第 { $number } 轮
league-game-deadline = 🏅 联赛本轮{ $when }截止。
league-time-off = 🏅 联赛的截止时间不会顺延，离开的时间也算你的用时。
league-table = 第 { $number } 桌
league-pairing = 正在安排下一轮。
league-games-left = 还剩 { $games } 局，截止时间：{ $deadline }
league-resting = { $mentions }：本轮没有对手，直接得 { $win } 分。
league-your-game = 你的对局：{ $where }
league-your-bye = 你本轮轮空，得 { $points } 分。
league-your-result = 你本轮得 { $points } 分。
league-you-withdrew = 你已退出本联赛。
league-page = 第 { $page }/{ $pages } 页
league-columns = 依次为：积分、胜负、对手分、总得分
alt-standing = 第 { $rank } 名：{ $name }，{ $points } 分
league-playing = 进行中
league-decided-played = 已打完
league-decided-bye = 轮空
league-decided-forfeit = 弃权
league-decided-deadline = 超时
league-decided-stopped = 已中止
league-decided-lost = 存档丢失
league-decided-corrected = 已更正
league-game-late = ⏰ 本轮已到截止时间，这一局由 AI 打完。{ $name } 用时最多，记为本局末位。
league-game-cut-short = 联赛积分由没有离开本局的玩家平分。
league-ending-played-out = 所有轮次均已结束。
league-ending-no-pairing = 剩下的玩家已无法再配对，联赛到此结束。
league-ending-by-organiser = 主办人结束了本联赛。
league-winners = { $count ->
    [1] 🏆 冠军：{ $names }！
    *[other] 🏆 并列冠军：{ $names }！
    }
league-no-own-game = 你在这个联赛里没有进行中的对局。
button-my-game = 我的对局
button-league-games = 对阵与结果

## For the organiser

league-terms-prompt = 请选择
league-draft-about = 在 { $channel } 开放报名之前，只有主办人能看到。
league-channel-gone = ⚠️ 联赛的频道已被删除，现在只有参赛者和主办人找得到它。
league-start-about = 已报名 { $count } 人。开赛后即停止报名，并开出第一轮对局。
league-remaining = 共 { $count } 人，第 { $page }/{ $pages } 页。
league-remove-prompt = 要移除谁
league-remove-ask = 要移除 { $mention } 吗？如果已经开赛，对方进行中的对局按弃权处理，且不能再加入。
league-close-round-ask = 把截止时间提前到现在吗？剩下的对局将由 AI 打完，各局用时最多的人记为末位。
league-end-ask = { $begun ->
    [0] 要取消本联赛吗？报名名单将被删除。
    *[other] 确定结束本联赛吗？进行中的对局将中止并算平局，排名就此确定。
    }
league-ended = ✅ 已结束“{ $name }”。
league-correct-prompt = 更正结果或中止对局
league-correct-ask = 谁是第 { $place } 名？
league-still-playing = 这一局还没有结果。中止后算平局，之后可以再更正。
league-corrected = ✅ 已更正。等级分和已排好的对阵不变。
league-exported = 这是排名和各轮结果，可用电子表格打开。
league-csv-columns = 名次|编号|玩家|积分|对手分|相互胜负|总得分|轮数|胜场|已退赛
league-csv-round = 第 { $number } 轮对手|第 { $number } 轮座次|第 { $number } 轮积分|第 { $number } 轮结果
button-manage = 管理
button-move-league = 改发到本频道
button-open-sign-up = 开放报名
button-start-league = 开赛
button-call-off = 取消联赛
button-extend = 延长 { $hours } 小时
button-close-round = 立即结束本轮
button-add-round = 加赛一轮
button-correct = 更正结果
button-export-league = 导出表格
button-remove-entrant = 移除玩家
button-end-league = 结束联赛
button-rest-level = 其余并列
button-rest-forfeit = 其余弃权

## Refusals

refuse-league-over = 这个联赛已经结束了。
refuse-league-begun = 这个联赛已经开赛了。
refuse-league-full = 这种赛制最多 { $most } 人参加。
refuse-league-too-few = 联赛至少需要两人。
refuse-league-too-long = 两人桌不会重复交手，{ $players } 人最多只能打 { $most } 轮。请减少轮数。
refuse-league-no-pairing = 无法再排一轮：剩下的人太少，或会有人再次轮空、重复交手。
refuse-league-name = 联赛名称最多 { $most } 个字符。
refuse-too-many-leagues = 每个服务器最多同时有 { $most } 个联赛（含草稿）。请先结束一个。
refuse-league-stop = 只有拥有“管理服务器”权限的主办人才能中止联赛对局。玩家可以认输。
refuse-league-own-game = 这会左右你自己的对局。请先打完或认输，或者请另一位主办人处理。
refuse-league-pace = 已经有人按现在的节奏报名了。想换节奏，请新建一个联赛。
refuse-league-seat = 联赛对局的座位只属于参赛者本人。
