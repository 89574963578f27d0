package event

import "clew/parser"

// The error codes, which programs read and docs/json.md lists. They are released, and never change.
// The parser has a few more, and shares those of the second group.
const (
	CodeAlreadyDone = "already-done"
	CodeAlreadyHeld = "already-held"
	CodeAlreadyHere = "already-here"
	CodeApart       = "apart"
	CodeBarred      = "barred"
	CodeCaught      = "caught"
	CodeCornered    = "cornered"
	CodeDeclined    = "declined"
	CodeExplored    = "explored"
	CodeFixed       = "fixed"
	CodeForbidden   = "forbidden"
	CodeFull        = "full"
	CodeInterrupted = "interrupted"
	CodeKey         = "key"
	CodeLacking     = "lacking"
	CodeLocked      = "locked"
	CodeMuted       = "muted"
	CodeNoFight     = "no-fight"
	CodeNoKey       = "no-key"
	CodeNoLock      = "no-lock"
	CodeNoMouse     = "no-mouse"
	CodeNoPrice     = "no-price"
	CodeNoRoute     = "no-route"
	CodeNoThread    = "no-thread"
	CodeNoTrail     = "no-trail"
	CodeNoUse       = "no-use"
	CodeNotAdmin    = "not-admin"
	CodeNotGear     = "not-gear"
	CodeNotHeld     = "not-held"
	CodeNotWanted   = "not-wanted"
	CodeNotYours    = "not-yours"
	CodeOutOfReach  = "out-of-reach"
	CodeScenery     = "scenery"
	CodeSealed      = "sealed"
	CodeSelf        = "self"
	CodeShown       = "shown"
	CodeTooFew      = "too-few"
	CodeTooPoor     = "too-poor"
	CodeTooSoon     = "too-soon"
	CodeUnhurt      = "unhurt"
	CodeUnsaved     = "unsaved"
	CodeWall        = "wall"
	CodeWhichWay    = "which-way"
	CodeWrongKey    = "wrong-key"
	CodeWrongPlace  = "wrong-place"

	CodeConfirm = parser.CodeConfirm
	CodeGrammar = parser.CodeGrammar
	CodeLimit   = parser.CodeLimit
	CodeMissing = parser.CodeMissing
	CodeNotHere = parser.CodeNotHere
	CodeNothing = parser.CodeNothing
	CodeUnknown = parser.CodeUnknown
)
