package rules

import (
	"clew/game/internal/event"
	"clew/world"
)

// IsOn reports whether a setting is on.
func (c *Character) IsOn(setting event.Setting) bool {
	field, on := settingField(&c.Settings, setting)
	if field == nil {
		return c.record(offRecord(setting)) == 0
	}
	return *field == on
}

// settingField points to where a choice of display is saved, and gives the value there that means on. It is nil for any other setting.
func settingField(settings *world.Settings, setting event.Setting) (field *bool, on bool) {
	switch setting {
	case event.Colour:
		return &settings.NoColour, false
	case event.ASCII:
		return &settings.ASCII, true
	case event.Brief:
		return &settings.Brief, true
	case event.ScreenReader:
		return &settings.ScreenReader, true
	}
	return nil, false
}

// offRecord names the record that is set while one of the other settings is off.
func offRecord(setting event.Setting) string { return "no-" + string(setting) }

// Configure turns a setting on or off.
type Configure struct {
	Setting event.Setting
	On      bool
}

func (a Configure) do(t *turn) *event.Refused {
	field, on := settingField(&t.Settings, a.Setting)
	switch {
	case field != nil:
		*field = on == a.On
		t.Saved().Settings = t.Settings
	case a.On:
		t.setRecord(offRecord(a.Setting), 0)
	default:
		t.setRecord(offRecord(a.Setting), 1)
		t.reviewTies()
	}
	t.emit(event.Configured(a))
	return nil
}
