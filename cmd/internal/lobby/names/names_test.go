package names

import (
	"errors"
	"strings"
	"testing"

	"clew/store"
)

func TestOrdinaryNamesWork(t *testing.T) {
	for _, text := range []string{"root", "j.doe", "user_1", "José", "admin", "1up", "o'neil", "_apt", "a", "Дмитрий", "李雷", "محمد", "हिन्दी", "ada@example"} {
		if name, err := Parse(text); err != nil || name.Text != text {
			t.Errorf("Parse(%q) = %q, %v", text, name.Text, err)
		}
	}
}

func TestRefusalsSayWhy(t *testing.T) {
	for text, why := range map[string]string{
		"":                          "empty",
		strings.Repeat("a", 33):     "at most 32",
		"ada lovelace":              "no spaces",
		"-ada":                      "starts with",
		"../x":                      "starts with",
		"ada\u200b":                 `'\u200b'`,
		"ada\u3164":                 `'\u3164'`,
		"ada\ufe0f":                 `'\ufe0f'`,
		"a\u202eda":                 `'\u202e'`,
		"a\x1b[2J":                  `'\x1b'`,
		"ａda":                       `'\uff41'`,
		"a/b":                       "'/'",
		"a\xff":                     "UTF-8",
		"\u0430da":                  "mix", // a Cyrillic a
		"x\u0300\u0301\u0302\u0303": "accents",
		"You":                       "for itself",
		"cIew":                      "for itself",
		"SERVER":                    "for itself",
		"_y0u_":                     "for itself",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), why) {
			t.Errorf("Parse(%q): %v, want %s", text, err, why)
		}
	}
}

func TestSameAndAlike(t *testing.T) {
	for _, c := range []struct {
		first, second string
		want          error
	}{
		{"ada", "ADA", nil}, {"José", "jose\u0301", nil}, {"Straße", "STRASSE", nil},
		{"Bill", "BiII", store.ErrLookalike}, {"bob", "b0b", store.ErrLookalike}, {"tom", "torn", store.ErrLookalike},
		{"cop", "сор", store.ErrLookalike}, {"Io", "іо", store.ErrLookalike}, {"TOM", "ТОМ", store.ErrLookalike},
		{"ali", "all", store.ErrNoAccount}, {"José", "Jose", store.ErrNoAccount}, {"user1", "user7", store.ErrNoAccount},
	} {
		saves, err := store.Open("", "test")
		if err != nil {
			t.Fatal(err)
		}
		first, _ := Parse(c.first)
		second, _ := Parse(c.second)
		if _, err := saves.EnsureAccount(first); err != nil {
			t.Fatal(err)
		}
		if _, err := saves.Account(second); !errors.Is(err, c.want) {
			t.Errorf("%s after %s: %v, want %v", c.second, c.first, err, c.want)
		}
		saves.Close()
	}
}
