package parser

// Filler, by where it may stand.
var (
	// anywhere is dropped from every command, though never from its <text>.
	anywhere = set(`the a an my some your our please pls plz kindly now just quickly slowly carefully quietly gently
		really very simply immediately closely thoroughly um uh er erm hmm damn closer quick`)

	// openers may come before the verb.
	openers = phrases(`i, we, you, lets, let us, let me, can i, could i, may i, shall i, can we, could we, shall we,
		can you, could you, would you, will you, can u, want to,
		wanna, would like to, like to, would love to, wish to, need to, have to, got to, gotta, am going to, going to,
		gonna, am, will, shall, would, must, should, try to, try and, try, attempt to, decide to, go ahead and, go and,
		proceed to, time to, it is time to, how about, why not, why dont you, why dont we, think, guess, do, ok, okay,
		so, well, right then, alright, all right, oh, ah, hey, hi, hello, yes, yeah, sure, also, first, next, finally,
		and, but, after that, afterwards, actually, maybe, perhaps, sorry, excuse me, tell me, want you to, to, thanks,
		thank you, good, great, cool, fine`)

	// doubts are openers that may be a real question, so a risky verb asks before it acts on one.
	doubts = phrases(`should i, should we, do i, must i, what if i, what happens if i, is it possible to,
		 am i able to, am i allowed to`)

	// closers may end a command.
	closers = phrases(`thanks, thank you, thx, for me, for us, too, also, as well, again, instead, first, next, right away,
		for bit, for while, for moment, for minute, for second, if you can, if possible, ok, okay, then`)

	// keeps, untils and goals ask for something to be done over and over.
	keeps  = phrases(`keep, keep on, continue, carry on, go on`)
	untils = set(`until till til untill`)
	goals  = phrases(`to death, dead, repeatedly, to bits, to pieces`)

	// errands may come before another verb: "go get the lamp".
	errands = set(`go come`)
)

var contractions = map[string][2]string{
	"whats": {"what", "is"}, "wheres": {"where", "is"}, "whos": {"who", "is"}, "hows": {"how", "is"},
	"im": {"i", "am"}, "i'd": {"i", "would"}, "i'll": {"i", "will"}, "ive": {"i", "have"}, "we'll": {"we", "will"},
	"it's": {"it", "is"}, "whatre": {"what", "are"}, "lemme": {"let", "me"}, "gimme": {"give", "me"},
}

// The parser's own commands and answers.
var (
	negations = set(`dont not never no cant cannot wont shouldnt didnt wouldnt mustnt neither nor`)
	agains    = phrases(`again, g, repeat, repeat that, it again, that again, same again, once more, one more time, redo`)
	oopses    = phrases(`oops, whoops, i meant, i mean, oops i meant`)
	yeses     = phrases(`yes, y, yeah, yep, yup, aye, sure, ok, okay, confirm, do it, yes do it, yes i am sure, i am sure,
		of course, go ahead, correct`)
	noes    = phrases(`no, n, nope, nah, no thanks, no thank you, no way`)
	cancels = phrases(`cancel, nothing, none, neither, never mind, nevermind, nvm, forget it, abort`)
)

// The words of a noun phrase.
var (
	particles        = set(`up down on off out away over back`)
	prepositions     = set(`in into inside on onto to at with using from for off out up down under behind through about`)
	alls             = set(`all everything every each both`)
	excepts          = set(`but except excepting excluding besides not`)
	selves           = set(`me myself self yourself`)
	singularPronouns = set(`it that this him her`)
	pluralPronouns   = set(`them those these em`)
	// vague words add nothing to a noun: "the brass one", "all of that stuff", "another cocoa".
	vague = set(`of one ones that this those these another more other thing things stuff item items number here there
		else something anything somewhere anywhere someone somebody any`)
)

// The words that may describe a thing. No colour is among them, since a colour is either true or false.
var (
	// links join a thing to its whereabouts or its parts.
	links = set(`in inside into within on upon onto at under underneath beneath below behind beside by near above over
		against along across around round through with from up down to`)
	surroundings = set(`floor ground wall walls roof ceiling corner room middle air`)
	portions     = set(`piece pieces bit bits lump lumps pile piles heap stack cup cups mug mugs glass bottle bottles flask
		flasks bag bags pair set row rows side top bottom back front edge end base foot rest inside contents surface`)
	plainAdjectives = set(`old older elderly ancient young new little small tiny wee big large huge great giant enormous
		tall short long wide narrow thin thick heavy nice pretty lovely beautiful fine good kind friendly poor cute ugly
		nasty horrible evil angry stupid silly scary dirty dusty filthy rusty rusted broken worn wet damp dry cold hot warm
		dark bright shiny shining sparkling glittering gleaming strange odd weird curious mysterious funny interesting
		empty full trusty sharp fresh tasty whole nearby nearest same his her its their`)
	materials = set(`wooden wood oak pine stone marble clay metal iron steel brass copper bronze tin silver gold golden
		bone horn ivory wax glass leather paper cloth`)
)

// The words that a command means the same without.
var (
	reasons = phrases(`so, because, since, while, in case, in order, to see, to find, to check, to make, to get, to be,
		just to, that, which, like, as if, as hard, as fast, for luck, for fun, for safety, for later, for now`)
	manners   = set(`hard fast harder faster properly still first right straight`)
	bodyParts = set(`ear ears eye eyes nose mouth lips face neck shoulder shoulders waist finger fingers hand hands fist
		foot feet might strength all both bare own`)
	lightVerbs    = set(`give take have go`)
	degrees       = set(`good close long proper better big little hard gentle firm deep careful second last brief`)
	idleParticles = set(`at out back away open up down over on`)
)

// The words of a count or an amount.
var (
	amountLinks = set(`of`)    // "all of my coins"
	allLinks    = set(`of it`) // "all of it"
	coinWords   = set(`coin coins gold money cash gp`)
	stepWords   = set(`step steps pace paces square squares room rooms times time space spaces move moves turn turns x`)
)
