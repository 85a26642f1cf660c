## /fadao-admin

command-admin = 管理本服务器的法驾道引

command-admin-cards-name = 卡牌集
command-admin-cards = 添加、查看或移除本服务器的自订卡牌集
option-admin-cards-file = 要添加的卡牌集 TOML 文件；不填则列出现有的卡牌集
option-name-file = 文件

## A server's card sets

go-sets = 卡牌集
sets-title = 本服务器的卡牌集：{ $count }／{ $most }
sets-how = 要添加卡牌集，请用 `/fadao-admin cards` 附上它的 TOML 文件，最大 { $most } KB。同名的卡牌集会被替换。
sets-prompt = 查看、试玩或移除卡牌集
sets-suggestion = { $name } · 本服务器
sets-summary =
    起始牌 { $starter } · 可换取 { $market } · 小鬼 { $ghosts } · 英雄 { $heroes }
    本服务器的成员都能在 `/fadao start` 里选用。这些对局不计等级分。
sets-added = ✅ 已添加到本服务器。
sets-replaced = ✅ 已替换同名的卡牌集。已经开的对局仍用原来的卡牌。
sets-removed = ✅ 已移除“{ $name }”。
sets-remove-about = 要从本服务器移除这套卡牌吗？用过它的对局和回放不受影响。以后想再用，需要重新上传文件。
sets-problems-title = 这个文件无法使用
sets-try-again = 没有做任何更改。请按上面的英文说明修改文件，再用 `/fadao-admin cards` 上传。
button-play-set = 在这里开一局
button-remove-set = 移除

refuse-set-too-large = 卡牌集文件最大 { $most } KB。
refuse-set-not-fetched = 没能从 Discord 取得文件。请用 `/fadao-admin cards` 再上传一次。
refuse-set-name-taken = 机器人已有名为“{ $name }”的卡牌集。请修改文件里的 `name` 后重新上传。
refuse-too-many-sets = 每个服务器最多保存 { $most } 套卡牌。请先移除一套。
refuse-set-gone = 这套卡牌已被替换或移除。
