## Confirming, agreeing and looking back

league-will-be-announced = 此操作会署上你的名字公告，并记入变更记录。
league-needs-agreement = 你也在参赛，所以须经 { $names } 同意，或由未参赛的主办人同意。会在联赛的频道里询问他们。
league-act-done = ✅ 已完成并公告。
league-proposed = ⏳ 已发出请求。对方同意之前不会有任何改动。
league-proposal = 参赛的主办人 { $by } 提议：
league-proposal-awaits = 须经 { $names } 同意，或由未参赛的主办人同意。
league-you-agreed = ✅ 你已同意。
league-you-declined = 你已拒绝，一切保持不变。
league-agreed = { $names } 已同意。
league-approved = 另一位主办人 { $other } 已同意。
league-declined = { $other } 否决了 { $by } 的提议，一切不变。提议是：
league-result-before = 原为：{ $result }
league-result-after = 改为：{ $result }
league-history-empty = 主办人还没有做过任何改动。
button-league-history = 变更记录
button-league-propose = 征求同意
button-league-agree = 同意
button-league-decline = 拒绝

## Each act: its question, what follows from it, its entry in the history, and its button

league-ask-terms = 把赛制改成下面这样？
league-effect-terms = 已报名的人仍在名单上。
league-done-terms = { $by } 更改了赛制：
button-league-do-terms = 更改

league-ask-schedule = 定在 { $time } 开赛？
league-effect-schedule = { $live ->
    [0] 到时第一轮会自动开始。
    *[other] 开赛前会通知所有人签到。
    }
league-done-schedule = { $by } 把开赛时间定在 { $time }。
button-league-do-schedule = 确定时间

league-ask-move = 把联赛改发到 { $channel }？
league-effect-move = 能看到该频道的人都能看到参赛者和排名。
league-done-move = { $by } 把联赛改发到了 { $channel }。
button-league-do-move = 改发

league-ask-start = 现在开赛？
league-effect-start = { $live ->
    [0] 报名随即截止，并开出第一轮对局。
    *[other] 会通知所有人签到。人到齐就开赛，最迟 5 分钟后由已签到的人开赛。
    }
league-done-start = { $live ->
    [0] { $by } 宣布开赛。
    *[other] { $by } 宣布 5 分钟内开赛。
    }
button-league-do-start = 开赛

league-ask-call-off = 取消本联赛？
league-effect-call-off = 会通知所有已报名的人，并删除报名名单。
league-done-call-off = { $by } 取消了联赛。
button-league-do-call-off = 取消联赛

league-ask-remove = 移除 { $name }？
league-effect-remove = { $begun ->
    [0] 对方会被移出报名名单，并收到通知。
    *[other] 对方进行中的对局按弃权处理，且不计等级分。已有成绩保留，但不再排名次，也不能再加入。
    }
league-done-remove = { $by } 把 { $name } 移出了联赛。
button-league-do-remove = 移除

league-ask-extend = 把第 { $round } 轮延长到 { $time }？
league-effect-extend = 剩下的对局都会得到这段时间。
league-done-extend = { $by } 把第 { $round } 轮延长到了 { $time }。
button-league-do-extend = 延长

league-ask-close-round = 立即结束第 { $round } 轮？
league-effect-close-round = 剩下的对局由 AI 打完，不计等级分，也没有人算弃权。有人还没行动过的对局算平局。
league-done-close-round = { $by } 提前结束了第 { $round } 轮，未打完的对局不计等级分。
button-league-do-close-round = 结束本轮

league-ask-stop-game = 中止第 { $round } 轮第 { $table } 桌的对局？
league-effect-stop-game = 没有弃权的人算平局，不计等级分。
league-done-stop-game = { $by } 中止了第 { $round } 轮第 { $table } 桌的对局。
button-league-do-stop-game = 中止对局

league-ask-correct = 更正第 { $round } 轮第 { $table } 桌的结果？
league-effect-correct = 等级分和已排好的对阵不变。
league-done-correct = { $by } 更正了第 { $round } 轮第 { $table } 桌的结果。
button-league-do-correct = 更正

league-ask-add-round = 加赛第 { $round } 轮？
league-effect-add-round = { $live ->
    [0] 排名将重新开放，新的一轮随即开始。
    *[other] 排名将重新开放，新的一轮 5 分钟后开始。
    }
league-done-add-round = { $live ->
    [0] { $by } 加赛了第 { $round } 轮。
    *[other] { $by } 加赛了第 { $round } 轮，5 分钟后开始。
    }
button-league-do-add-round = 加赛

league-ask-end = 就此结束本联赛？
league-effect-end = 进行中的对局将中止并算平局，不计等级分，排名就此确定。
league-done-end = { $by } 提前结束了联赛。
button-league-do-end = 结束联赛

## Each absence: its entry in the history, and what its notice adds

league-absence-not-checked-in = { $names } 没有签到，未能参赛。
league-advice-not-checked-in = 可以关注赛况，下次再来报名。
league-absence-gone = { $names } 已离开服务器或无法在此游戏，因此退出了联赛。
league-advice-gone = 联赛照常进行。
league-absence-too-few = 到场的不足两人，联赛未能开赛。
league-advice-too-few = 报名仍然有效，主办人可以另定开赛时间。
league-absence-outage = 开赛时机器人不在线，联赛未能开赛。
league-advice-outage = 报名仍然有效，主办人可以另定开赛时间。
league-absence-busy = { $names } 还在另一场实时局里，第 { $round } 轮的牌桌须等候。
league-advice-busy = 请在 { $minutes } 分钟内打完或离开那一局，否则本轮算缺席。
league-absence-no-show = { $names } 缺席了第 { $round } 轮，得 0 分。
league-advice-no-show = 你已暂时退赛，点 **我回来了** 即可恢复。
league-absence-last-no-show = { $names } 缺席了第 { $round } 轮，得 0 分。
league-advice-last-no-show = 这是最后一轮，之前的成绩照算。
