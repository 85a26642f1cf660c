## Goals

goal-ghosts = 驅散 { $shown } 只小鬼（鬼王不算）
goal-kings = 驅散 { $shown } 位鬼王
goal-hunt = 驅散{ $count ->
    [1] { $name }
   *[other] {" "}{ $shown } 隻{ $name }
}
goal-stacks = 驅散 { $shown } 個不同區的小鬼（鬼王不算）
goal-sweep = 一回合內驅散 { $shown } 次
goal-points = 攢到 ⭐{ $shown }
goal-merit = 靠卡牌效果得 { $shown } 分
goal-collect = 擁有 { $shown } 張{ $name }牌
goal-schools = 集齊 { $shown } 個流派的牌
goal-banish = 移除 { $shown } 張牌
goal-lamps = 保住 { $shown } 盞燈
goal-turns = { $shown } 回合內完成

challenge-clock = 第 { $turn }/{ $turns } 回合
challenge-last-turn = **最後一回合！**
challenge-met = ✅ **結束回合即可過關**
challenge-par = 標準 { $par } 回合
challenge-turns = { $turns } 回合
challenge-won = 大功告成
challenge-lost = 功虧一簣
ending-goal = 目標達成。
ending-turns = 回合用完了。
refuse-review-challenge = 覆盤只按分數評判，不適用於另有目標的牌局。

## The daily deal

daily-puzzle-notice = 📅 只有一次機會，{ $midnight } 截止。「標準」是 AI 過關用的回合數。
daily-ranked = 📈 成績列入排名。當天（UTC）結束後可以重播。
daily-short = 做到 { $made }/{ $count }
daily-over-par = 比標準慢 { $turns } 回合
daily-under-par = { $turns ->
    [0] 追平標準
   *[other] **比標準快 { $turns } 回合**
}
daily-streak = 📅 連續 { $days } 天過關
daily-puzzle-footer = 標準 { $par } 回合。{ $finished } 人打完，{ $others } 人未打完。先比進度，再比回合少，最後比分數。
daily-puzzle-share =
    鬼戲·法駕道引 · 每日挑戰 { $day }
    { $goal }
    { $twist }
    { $medal } { $name }：{ $result }
    { $squares }
    { $streak }
    -# { $legend }
    -# 你也來試試：`/fadao daily`
daily-square-nearer = 有進展
daily-square-building = 蓄力
daily-square-idle = 沒出牌
daily-square-spared = 省下的回合
daily-square-nearer-late = 超出標準，有進展
daily-square-late = 超出標準
daily-goal-kings = 用最少的回合驅散最多的鬼王
refuse-daily-not-found = 今天的牌還沒備好，請稍後再試。

## Past deals

go-past-deals = 往期挑戰
where-past-deal = 往期挑戰
past-deals-about = 以前的每日挑戰可以隨意重玩，不列入排名，也不影響連續天數。
past-deals-solved = ✅ 表示你當天就過了關。
past-deals-none = 還沒有往期挑戰。今天的挑戰結束後就會列在這裡。
past-deals-choose = 選擇日期
past-deal-unranked = 🗓️ 這是往期挑戰，不列入排名，也不影響連續天數。
past-deal-closed = 這次嘗試已結束。往期挑戰可以隨意重玩。
button-past-deal-again = 再來一次

## Twists

twist = **{ $name }**：{ $rule }
twist-temple-fair = 趕廟會
about-twist-temple-fair = 公共牌區的牌一律便宜 4 點。
twist-thunderstorm = 雷雨夜
about-twist-thunderstorm = 每件法器都能越區驅散小鬼。
twist-sword-saint = 劍仙下山
about-twist-sword-saint = 開局就帶著三把劍。
twist-bribes = 有錢能使鬼推磨
about-twist-bribes = 物品也能驅散小鬼，但要多付 3 點。
twist-brittle = 孤注一擲
about-twist-brittle = 法器效能加 8，但打出後就移出遊戲。
twist-lantern-night = 萬家燈火
about-twist-lantern-night = 燈儀牌的效能加 3。
twist-immortals = 神仙下凡
about-twist-immortals = 請英雄少付 7 點。
twist-living-gourds = 葫蘆顯靈
about-twist-living-gourds = 寶葫蘆的效能變成 6，還能當法器用。
twist-fine-measure = 分毫不差
about-twist-fine-measure = 驅散小鬼時支付不多不少，就抽 2 張牌。
twist-blood-moon = 血月當空
about-twist-blood-moon = 驅散小鬼要多付 3 點，但每驅散一隻就抽 1 張牌。
twist-old-kings = 鬼王打盹
about-twist-old-kings = 驅散鬼王少付 8 點。
twist-open-gates = 金雞報曉
about-twist-open-gates = 驅散小鬼少付 3 點。
twist-pedlar = 貨郎上門
about-twist-pedlar = 換到的牌一律直接加入手牌。
twist-alms = 結草銜環
about-twist-alms = 每驅散一隻小鬼，可以免費拿 1 張牌面費用不超過 13 的牌。
