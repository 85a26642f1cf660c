## 选择和输入时间

draft-day = 日期
draft-time = 时间
draft-minutes = 分钟
draft-minutes-past = { $minutes ->
    [0] 整点
   *[other] { $minutes } 分
}
draft-zone = 时区
zone-label = { $city }（现在 { $time }）

refuse-unknown-time = 看不懂“{ $typed }”是什么时间。可以写 `周五晚上8点`、`明天 20:00`、`12月30日 19:30` 或 `两小时后`。
refuse-time-too-long = 时间最多 { $most } 个字符。可以写 `周五晚上8点` 或 `12月30日 19:30`。
refuse-time-repeats = 只能每周重复一次，例如 `每周五晚上8点`。
refuse-time-of-day = 几点？请补上，例如 `周五晚上8点` 或 `12月30日 19:30`。
refuse-time-which-day = 星期几？请补上，例如 `下周五晚上8点` 或 `每周五晚上8点`。
refuse-which-half = 是 `{ $morning }` 还是 `{ $evening }`？请写其中一个，或加上“上午”“晚上”。
refuse-which-day = 是 `{ $first }` 还是 `{ $second }`？请写你想要的那一个。
refuse-which-date = “{ $typed }”可能是两个不同的日期。请写成 `2月3日` 这样。
refuse-clocks-change = 那一晚要调整夏令时，所以可能是 `{ $first }` 或 `{ $second }`。请写其中一个，或换个时间。
refuse-which-zone = 按哪个时区算？请加上城市，例如 `北京时间周五晚上8点`。
refuse-unknown-zone = 无法从“{ $typed }”确定时区。请从建议中选择，或输入附近的大城市。
