package tomlfile

// RefuseEmpty makes a fault of each blank text and each empty list, for tables in which neither can mean anything.
func (t *Table) RefuseEmpty() {
	for _, key := range t.Keys() {
		text, isText := t.values[key].(string)
		list, isList := t.values[key].([]any)
		isBlankText := isText && oneLine(text) == ""
		isEmptyList := isList && len(list) == 0
		if isBlankText || isEmptyList {
			t.reject(key, "%q is empty", key)
		}
	}
}
