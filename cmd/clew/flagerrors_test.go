package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// A flag of a new type fails here until wantedOf knows it.
func TestNoFlagOrVariableGivesGosWording(t *testing.T) {
	goWording := regexp.MustCompile(`strconv|time:|[pP]arse|invalid|out of range`)
	for _, cmd := range rootCommand().Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			for _, value := range []string{`a"b`, "-1.5", "99999999999999999999999"} {
				err := cmd.ParseFlags([]string{"--" + flag.Name + "=" + value})
				if err == nil {
					continue
				}
				message := cmd.FlagErrorFunc()(cmd, err).Error()
				if goWording.MatchString(message) || !strings.HasPrefix(message, "--"+flag.Name+": ") {
					t.Errorf("clew %s: %s", cmd.Name(), message)
				}
			}
		})
	}
}
