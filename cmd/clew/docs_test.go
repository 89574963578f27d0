package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// manual gives the text of each page, by its path.
func manual(t *testing.T) map[string]string {
	names, _ := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	pages := map[string]string{}
	for _, name := range append(names, filepath.Join(repository, "README.md")) {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		pages[name] = string(text)
	}
	return pages
}

func codeBlocks(page, language string) (blocks []string) {
	block := regexp.MustCompile("(?ms)^```" + language + "\n(.*?)^```$")
	for _, match := range block.FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// TestTranscriptsInTheManual runs each page's console blocks in order, in an empty folder.
// A line "$ ..." is a command, a line "> ..." is typed into it, and a line "..." stands for any output.
func TestTranscriptsInTheManual(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	for name, page := range manual(t) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			session := "\n" + strings.Join(codeBlocks(page, "console"), "")
			for _, step := range strings.Split(session, "\n$ ")[1:] {
				command, shown := splitStep(step)
				cmd := exec.Command("sh", "-c", command)
				cmd.Dir = folder
				cmd.Stdin = strings.NewReader(typedIn(shown))
				cmd.Env = briskEnviron("HOME="+folder, "XDG_DATA_HOME="+folder)
				if got, _ := cmd.CombinedOutput(); !readsAs(string(got), shown) {
					t.Errorf("$ %s\n%s\nbut the page shows:\n%s", command, got, shown)
				}
			}
		})
	}
}

// splitStep keeps a here-document with its command.
func splitStep(step string) (command, shown string) {
	command, shown, _ = strings.Cut(step, "\n")
	if mark := regexp.MustCompile(`<< ?'?(\w+)`).FindStringSubmatch(command); mark != nil {
		body, rest, _ := strings.Cut(shown+"\n", "\n"+mark[1]+"\n")
		return command + "\n" + body + "\n" + mark[1], rest
	}
	return command, shown
}

func typedIn(shown string) (typed string) {
	for line := range strings.SplitSeq(shown, "\n") {
		if text, ok := strings.CutPrefix(line, "> "); ok {
			typed += text + "\n"
		}
	}
	return typed
}

// readsAs compares word by word, so that a page may wrap its lines.
func readsAs(got, shown string) bool {
	got = strings.TrimSuffix(got, "> \n") // the prompt at which the input ended
	pattern := ""
	for line := range strings.SplitSeq(shown, "\n") {
		if strings.TrimSpace(line) == "..." {
			pattern += ".*"
			continue
		}
		for word := range strings.FieldsSeq(line) {
			pattern += regexp.QuoteMeta(word) + " "
		}
	}
	var words strings.Builder
	for word := range strings.FieldsSeq(got) {
		words.WriteString(word + " ")
	}
	return regexp.MustCompile("^" + pattern + "$").MatchString(words.String())
}

var (
	// clewCall is clew at the start of a line, after a pipe or under "go run", and its arguments.
	clewCall  = regexp.MustCompile(`(?m)(?:^ *|\| |\./cmd/)clew((?: (?:'[^']*'|"[^"]*"|[^ |#>\n]+))*)`)
	shellWord = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
)

// TestCommandsInTheManualAndInHelp checks the commands that cannot be run in a test: their subcommands and flags must exist.
func TestCommandsInTheManualAndInHelp(t *testing.T) {
	var scripts []string
	for _, page := range manual(t) {
		scripts = append(scripts, codeBlocks(page, "sh")...)
	}
	for _, cmd := range rootCommand().Commands() {
		if cmd.Example == "" {
			t.Errorf("clew %s --help has no examples", cmd.Name())
		}
		scripts = append(scripts, cmd.Example)
	}
	calls := clewCall.FindAllStringSubmatch(strings.Join(scripts, "\n"), -1)
	for _, call := range calls {
		args := shellWord.FindAllString(call[1], -1)
		if slices.Contains(args, "completion") {
			continue // cobra adds it only as it runs
		}
		if err := parseCall(args); err != nil {
			t.Errorf("%s: %v", call[0], err)
		}
	}
	if len(calls) == 0 {
		t.Error("found no commands to check")
	}
}

func parseCall(args []string) error {
	cmd, rest, err := rootCommand().Find(args)
	if err != nil {
		return err
	}
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	return cmd.ParseFlags(rest)
}

func TestLinksInTheManual(t *testing.T) {
	localLink := regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	pages := manual(t)
	for name, page := range pages {
		for _, link := range localLink.FindAllStringSubmatch(page, -1) {
			file, anchor := link[1], link[2]
			target := name
			if file != "" {
				target = filepath.Join(filepath.Dir(name), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", name, err)
			}
			if anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s: %s has no heading for #%s", name, target, anchor)
			}
		}
	}
}

// anchors names a page's headings as GitHub does.
func anchors(page string) (names []string) {
	prose := regexp.MustCompile("(?ms)^```.*?^```$").ReplaceAllString(page, "")
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(prose, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

// namesInTheManual has each flag, and each word that begins a span of code.
func namesInTheManual(t *testing.T) (names []string) {
	name := regexp.MustCompile("(--|`)[a-z][a-z-]*")
	for _, page := range manual(t) {
		for _, match := range name.FindAllString(page, -1) {
			names = append(names, strings.TrimPrefix(match, "`"))
		}
	}
	return names
}

func TestEveryFlagIsInTheManual(t *testing.T) {
	names := namesInTheManual(t)
	for _, cmd := range rootCommand().Commands() {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !slices.Contains(names, "--"+flag.Name) {
				t.Errorf("the manual lacks clew %s --%s", cmd.Name(), flag.Name)
			}
		})
	}
}

func TestEveryVerbInHelpIsInTheManual(t *testing.T) {
	t.Parallel()
	game := exec.Command("clew", "play", "--fresh", "--name=ada")
	game.Stdin = strings.NewReader("help\n")
	shown, err := game.Output()
	if err != nil {
		t.Fatal(err)
	}
	families := regexp.MustCompile(`(?m)^[A-Z][a-z]+  +(.*)`).FindAllStringSubmatch(string(shown), -1)
	if len(families) == 0 {
		t.Fatalf("found no verbs in:\n%s", shown)
	}
	names := namesInTheManual(t)
	for _, family := range families {
		for verb := range strings.FieldsSeq(family[1]) {
			if !slices.Contains(names, verb) {
				t.Errorf("the manual lacks the verb %q", verb)
			}
		}
	}
}
