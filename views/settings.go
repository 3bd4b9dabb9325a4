package views

import (
	"cmp"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/scorehall/scorehall/events"
)

// A setting is a form field, a part of the cookie, and data-<name> on the html element.
type setting struct {
	name, legend, hint string
	options            []Choice
	// usual is the option that holds until another is chosen.
	usual int
}

var settings = [...]setting{
	{name: "text", legend: "Text size", options: []Choice{{Value: "normal", Label: "Normal"}, {Value: "large", Label: "Large"}, {Value: "largest", Label: "Largest"}}},
	{name: "theme", legend: "Theme", options: []Choice{{Value: "system", Label: "Device"}, {Value: "light", Label: "Light"}, {Value: "dark", Label: "Dark"}}},
	{name: "contrast", legend: "Contrast", options: []Choice{{Value: "system", Label: "Device"}, {Value: "high", Label: "High"}}},
	{name: "sound", legend: "Sound", hint: "A short tone for each move.", options: []Choice{{Value: "off", Label: "Off"}, {Value: "on", Label: "On"}}},
	{name: "volume", legend: "Volume", hint: "For the tones, and for reading aloud.", usual: 2, options: []Choice{
		{Value: "25", Label: "25%"}, {Value: "50", Label: "50%"}, {Value: "75", Label: "75%"}, {Value: "100", Label: "100%"},
	}},
	{name: "keys", legend: "Single-key shortcuts", hint: "Such as 1 to 5 to throw, or X for a strike.", options: []Choice{{Value: "on", Label: "On"}, {Value: "off", Label: "Off"}}},
}

// Settings are how one browser wants the site. The zero Settings are the defaults.
type Settings struct {
	chosen [len(settings)]string
}

func (s Settings) value(i int) string {
	return cmp.Or(s.chosen[i], settings[i].options[settings[i].usual].Value)
}

// With returns the settings as the fields change them. A value that is no
// option changes nothing, and is refused.
func (s Settings) With(fields url.Values) (_ Settings, refusal error) {
	for i, setting := range settings {
		value := fields.Get(setting.name)
		if slices.ContainsFunc(setting.options, func(option Choice) bool { return option.Value == value }) {
			s.chosen[i] = value
		} else if value != "" {
			refusal = events.Invalidf("The %s setting can't be %.20q.", setting.name, value).In(setting.name)
		}
	}
	return s, refusal
}

// Encode writes the settings as the fields of a query.
func (s Settings) Encode() string {
	fields := url.Values{}
	for i, setting := range settings {
		fields.Set(setting.name, s.value(i))
	}
	return fields.Encode()
}

func (s Settings) attributes() templ.OrderedAttributes {
	attributes := make(templ.OrderedAttributes, len(settings))
	for i, setting := range settings {
		attributes[i].Key, attributes[i].Value = "data-"+setting.name, s.value(i)
	}
	return attributes
}
