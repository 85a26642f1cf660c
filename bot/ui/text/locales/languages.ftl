# Each language is offered under its own name, whatever the reader's language is.

choice-en = English
choice-zh-CN = 简体中文
choice-zh-TW = 繁體中文
