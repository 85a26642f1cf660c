## Goals

goal-ghosts = 驱散 { $shown } 只小鬼（鬼王不算）
goal-kings = 驱散 { $shown } 位鬼王
goal-hunt = 驱散{ $count ->
    [1] { $name }
   *[other] {" "}{ $shown } 只{ $name }
}
goal-stacks = 驱散 { $shown } 个不同区的小鬼（鬼王不算）
goal-sweep = 一回合内驱散 { $shown } 次
goal-points = 攒到 ⭐{ $shown }
goal-merit = 靠卡牌效果得 { $shown } 分
goal-collect = 拥有 { $shown } 张{ $name }牌
goal-schools = 集齐 { $shown } 个流派的牌
goal-banish = 移除 { $shown } 张牌
goal-lamps = 保住 { $shown } 盏灯
goal-turns = { $shown } 回合内完成

challenge-clock = 第 { $turn }/{ $turns } 回合
challenge-last-turn = **最后一回合！**
challenge-met = ✅ **结束回合即可过关**
challenge-par = 标准 { $par } 回合
challenge-turns = { $turns } 回合
challenge-won = 大功告成
challenge-lost = 功亏一篑
ending-goal = 目标达成。
ending-turns = 回合用完了。
refuse-review-challenge = 复盘只按分数评判，不适用于另有目标的对局。

## The daily deal

daily-puzzle-notice = 📅 只有一次机会，{ $midnight } 截止。“标准”是 AI 过关用的回合数。
daily-ranked = 📈 成绩计入排名。当天（UTC）结束后可以回放。
daily-short = 做到 { $made }/{ $count }
daily-over-par = 比标准慢 { $turns } 回合
daily-under-par = { $turns ->
    [0] 追平标准
   *[other] **比标准快 { $turns } 回合**
}
daily-streak = 📅 连续 { $days } 天过关
daily-puzzle-footer = 标准 { $par } 回合。{ $finished } 人打完，{ $others } 人未打完。先比进度，再比回合少，最后比分数。
daily-puzzle-share =
    鬼戏·法驾道引 · 每日挑战 { $day }
    { $goal }
    { $twist }
    { $medal } { $name }：{ $result }
    { $squares }
    { $streak }
    -# { $legend }
    -# 你也来试试：`/fadao daily`
daily-square-nearer = 有进展
daily-square-building = 蓄力
daily-square-idle = 没出牌
daily-square-spared = 省下的回合
daily-square-nearer-late = 超出标准，有进展
daily-square-late = 超出标准
daily-goal-kings = 用最少的回合驱散最多的鬼王
refuse-daily-not-found = 今天的牌还没备好，请稍后再试。

## Past deals

go-past-deals = 往期挑战
where-past-deal = 往期挑战
past-deals-about = 以前的每日挑战可以随意重玩，不计排名，也不影响连续天数。
past-deals-solved = ✅ 表示你当天就过了关。
past-deals-none = 还没有往期挑战。今天的挑战结束后就会列在这里。
past-deals-choose = 选择日期
past-deal-unranked = 🗓️ 这是往期挑战，不计排名，也不影响连续天数。
past-deal-closed = 这次尝试已结束。往期挑战可以随意重玩。
button-past-deal-again = 再来一次

## Twists

twist = **{ $name }**：{ $rule }
twist-temple-fair = 赶庙会
about-twist-temple-fair = 公共牌区的牌一律便宜 4 点。
twist-thunderstorm = 雷雨夜
about-twist-thunderstorm = 每件法器都能越区驱散小鬼。
twist-sword-saint = 剑仙下山
about-twist-sword-saint = 开局就带着三把剑。
twist-bribes = 有钱能使鬼推磨
about-twist-bribes = 物品也能驱散小鬼，但要多付 3 点。
twist-brittle = 孤注一掷
about-twist-brittle = 法器效能加 8，但打出后就移出游戏。
twist-lantern-night = 万家灯火
about-twist-lantern-night = 灯仪牌的效能加 3。
twist-immortals = 神仙下凡
about-twist-immortals = 请英雄少付 7 点。
twist-living-gourds = 葫芦显灵
about-twist-living-gourds = 宝葫芦的效能变成 6，还能当法器用。
twist-fine-measure = 分毫不差
about-twist-fine-measure = 驱散小鬼时支付不多不少，就抽 2 张牌。
twist-blood-moon = 血月当空
about-twist-blood-moon = 驱散小鬼要多付 3 点，但每驱散一只就抽 1 张牌。
twist-old-kings = 鬼王打盹
about-twist-old-kings = 驱散鬼王少付 8 点。
twist-open-gates = 金鸡报晓
about-twist-open-gates = 驱散小鬼少付 3 点。
twist-pedlar = 货郎上门
about-twist-pedlar = 换到的牌一律直接上手。
twist-alms = 结草衔环
about-twist-alms = 每驱散一只小鬼，可以免费拿 1 张牌面费用不超过 13 的牌。
