package rules

import "clew/game/internal/event"

// IsOn reports whether a setting is on.
func (c *Character) IsOn(setting event.Setting) bool {
	field, on := c.settingField(setting)
	return *field == on
}

// settingField points to where a setting is saved, and gives the value there that means on.
func (c *Character) settingField(setting event.Setting) (field *bool, on bool) {
	switch setting {
	case event.Colour:
		return &c.Settings.NoColour, false
	case event.ASCII:
		return &c.Settings.ASCII, true
	case event.Brief:
		return &c.Settings.Brief, true
	default:
		return &c.Settings.ScreenReader, true
	}
}

// Configure turns a setting on or off.
type Configure struct {
	Setting event.Setting
	On      bool
}

func (a Configure) do(t *turn) *event.Refused {
	field, on := t.settingField(a.Setting)
	*field = on
	if !a.On {
		*field = !on
	}
	t.emit(event.Configured(a))
	return nil
}
