package trials

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/gofiber/fiber/v2"
	"github.com/google/uuid"

	"github.com/scorehall/scorehall/events"
	"github.com/scorehall/scorehall/events/store"
	"github.com/scorehall/scorehall/projections"
)

const samplePassword = "a sample password"

// A vandal sends spoilt requests to every route of the app. Pure noise would
// seldom get past a handler's first line, so it also learns the forms and links
// of the pages that it is shown, and spoils those.
type vandal struct {
	*site
	dice
	routes []fiber.Route
	names  []string
	// owner is an organiser, and has started the games.
	owner browser
	// games are the newest addresses of each kind, and tokens those of links.
	games  map[string][]string
	tokens []string
	// learnt holds the newest requests that a page offered, by method and route.
	learnt map[string][]offer
	begun  []string
}

type offer struct {
	path string
	form url.Values
}

func remember[T any](list []T, item T) []T { return append(list[max(0, len(list)-3):], item) }

var (
	gameAddress  = regexp.MustCompile(`^(/\w+)/([0-9a-f-]{36})`)
	nightAddress = regexp.MustCompile(`/bowling/[0-9a-f-]{36}`)
	joinLink     = regexp.MustCompile(`/join/([\w-]+)`)
)

// regroup starts games afresh, since the vandal ends them and signs out.
func (v *vandal) regroup() {
	v.post(v.owner, v.SetupLink(), "player=Olga+Sample&password="+url.QueryEscape(samplePassword))
	// The second bowler is new each time, because the last one may have been merged with the first.
	pair := fmt.Sprint("player=Ana+Sample&player=Sample+Bowler+", len(v.begun))
	for _, start := range [][2]string{
		{"/bowling", pair},
		{"/bowling/competitions", "name=Sample+Cup&date=2026-03-01&games=2&scoring=handicap&format=singles&" + pair},
		{"/memory", "mode=solo&player=Ana+Sample"},
		{"/memory", "mode=race&devices=own&player=Ana+Sample"},
		{"/rpsls", "opponent=adaptive&player=Ana+Sample"},
		{"/rpsls", "opponent=person&player=Ana+Sample"},
	} {
		game := v.note(v.post(v.owner, start[0], start[1]))
		if strings.HasPrefix(game, "/bowling") {
			for ball := range strings.FieldsSeq("X 7 / 9 - 3") {
				v.post(v.owner, game+"/rolls", "bowler=1&ball="+url.QueryEscape(ball))
			}
		}
		v.learn(v.get(v.owner, game).body)
	}
	v.startLeague()
	v.startTournaments()
}

// startTournaments leaves one signing up, and one with a match decided and another being played.
func (v *vandal) startTournaments() {
	game := pick(v.dice, []string{"bowling", "memory", "rpsls"})
	v.learn(v.get(v.owner, "/tournaments/new?game="+game).body)
	cup := v.note(v.post(v.owner, "/tournaments", "name=Sample+Night&game="+game))
	v.learn(v.get(v.owner, cup).body + v.get(v.owner, cup+"/set-up").body)
	cup = v.note(v.post(v.owner, "/tournaments", fmt.Sprintf("name=Sample+Cup&game=%s&players=Ace+%d%%0AKing+%[2]d%%0AQueen+%[2]d%%0AJack+%[2]d", game, len(v.begun))))
	v.post(v.owner, cup+"/decisions", "match=1&winner=2&reason=Absent")
	v.note(v.post(v.owner, cup+"/starts", "match=2"))
	for page := range strings.FieldsSeq("/match?match=1 /match?match=2 /entrants") {
		v.learn(v.get(v.owner, cup+page).body)
	}
}

var (
	changeKinds = strings.Fields("name terms schedule week pair cancellation new-team team-name withdrawal roster date forfeit average adjustment roll-off take-back")
	changeKind  = regexp.MustCompile(`/changes/.*`)
)

// startLeague leaves one with a sheet issued and its second week open. Its bowlers are new, like the pair's second.
func (v *vandal) startLeague() {
	roster := fmt.Sprintf("Owl %d, Owls, 170\nLark %[1]d, Larks\nWren %[1]d, Wrens, 140", len(v.begun))
	league := v.note(v.post(v.owner, "/leagues", "name=Sample+League&line_up=1&games=1&position_rounds=3&roster="+url.QueryEscape(roster)))
	v.post(v.owner, league+"/openings", "week=1")
	v.post(v.owner, league+"/sheets", "week=1")
	v.post(v.owner, league+"/openings", "week=2")
	for page := range strings.FieldsSeq("/new /import") {
		v.learn(v.get(v.owner, "/leagues"+page).body)
	}
	for page := range strings.FieldsSeq("/office /cards /week /match /recap /line-up") {
		v.learn(v.get(v.owner, league+page+"?week=2&team=1&game=1").body)
	}
	v.note(nightAddress.FindString(v.get(v.owner, league+"/week?week=2").body))
}

// note remembers the game that an address leads to.
func (v *vandal) note(address string) (game string) {
	match := gameAddress.FindStringSubmatch(address)
	if match == nil {
		return ""
	}
	if !slices.Contains(v.begun, match[0]) {
		v.begun, v.games[match[1]] = append(v.begun, match[0]), remember(v.games[match[1]], match[2])
	}
	return match[0]
}

func (v *vandal) learn(page string) {
	for _, match := range joinLink.FindAllStringSubmatch(page, 2) {
		v.tokens = remember(v.tokens, match[1])
	}
	doc, err := goquery.NewDocumentFromReader(strings.NewReader(page))
	must(v.T, err)
	for _, element := range doc.Find("form, a[href*='?']").EachIter() {
		address, err := url.Parse(element.AttrOr("action", element.AttrOr("href", "")))
		if err != nil {
			continue
		}
		form, pressed := address.Query(), false
		for _, field := range element.Find("[name]").EachIter() {
			name, value := field.AttrOr("name", ""), field.AttrOr("value", field.Text())
			switch {
			case field.Is("select") && field.Find("option").Length() > 0:
				option := field.Find("option").Eq(v.IntN(field.Find("option").Length()))
				form.Add(name, option.AttrOr("value", option.Text()))
			case field.Is("button, [type=radio], [type=checkbox]"):
				if !pressed && !form.Has(name) || v.oneIn(4) {
					form.Set(name, value)
					pressed = field.Is("button")
				}
			case value == "":
				form.Add(name, v.value())
			default:
				form.Add(name, value)
			}
		}
		// A stale form is refused before its fields are looked at.
		if !v.oneIn(4) {
			form.Del("seen")
		}
		key := strings.ToUpper(element.AttrOr("method", "get")) + changeKind.ReplaceAllString(gameAddress.ReplaceAllString(address.Path, "$1/:id"), "/changes/:kind")
		v.learnt[key] = remember(v.learnt[key], offer{address.Path, form})
	}
}

func (v *vandal) pathFor(route fiber.Route) string {
	parts := strings.Split(route.Path, "/")
	for i, part := range parts {
		if !strings.HasPrefix(part, ":") && part != "*" {
			continue
		}
		known := v.games["/"+parts[1]]
		switch part {
		case ":token":
			known = v.tokens
		case ":kind":
			known = changeKinds
		case ":sheet":
			known = []string{"1", "2"}
		}
		if parts[i] = url.PathEscape(v.value()); len(known) > 0 && !v.oneIn(10) {
			parts[i] = pick(v.dice, known)
		}
	}
	return strings.Join(parts, "/")
}

func (v *vandal) requestFor(route fiber.Route) request {
	r := request{from: v.owner, method: route.Method, path: v.pathFor(route), header: http.Header{}}
	form := url.Values{}
	if offers := v.learnt[route.Method+strings.TrimSuffix(route.Path, "/")]; len(offers) > 0 && !v.oneIn(4) {
		offer := pick(v.dice, offers)
		r.path = offer.path
		for name, values := range offer.form {
			form[name] = slices.Clone(values)
		}
	}
	v.spoil(form, v.names)
	// Signing the owner out would leave the organisers' routes shut for a while.
	if v.oneIn(8) || strings.HasSuffix(route.Path, "/sign-out") {
		r.from = browser(pick(v.dice, []string{"", "STRANGER", "GUEST"}))
	}
	if v.oneIn(2) {
		r.header.Set("HX-Request", "true")
	}
	if v.oneIn(10) {
		r.header.Set("Cookie", pick(v.dice, []string{"scorehall_names", "scorehall_settings"})+"="+url.QueryEscape(v.value()))
	}
	query := form
	if route.Method == http.MethodPost {
		if query, r.body = (url.Values{}), v.encode(form, r.header); v.oneIn(8) {
			v.spoil(query, v.names)
		}
	}
	// A longer address is refused before any route sees it.
	r.path += "?" + query.Encode()
	r.path = r.path[:min(len(r.path), 6000)]
	r.path = cutEscape.ReplaceAllString(r.path, "")
	return r
}

var cutEscape = regexp.MustCompile(`%.?$`)

// A tally is what the requests have come to.
type tally struct {
	requests, routes, records, games int
	statuses                         map[int]int
}

// The full count is spread over several sites, because the routes that make a
// backup take longer as the log grows.
func TestTrialRandomFormsOnEveryRoute(t *testing.T) {
	total, passes := tally{statuses: map[int]int{}}, 6
	if testing.Short() {
		passes = 2
	}
	for seed := range uint64(rounds(1, 40)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			v := &vandal{
				site: startSite(t, 0), dice: dice{rand.New(rand.NewPCG(2026, seed))}, names: fieldNames(t), owner: newBrowser(),
				games: map[string][]string{}, learnt: map[string][]offer{},
			}
			v.routes = slices.DeleteFunc(v.App.GetRoutes(true), func(r fiber.Route) bool { return r.Method == http.MethodHead })
			v.spoilAll(rounds(passes*len(v.routes), 2500), &total)
			v.wantTheLogToVerify()
		})
	}
	t.Logf("%+v", total)
	if total.records == 0 || total.statuses[http.StatusUnprocessableEntity] == 0 {
		t.Error("the requests did not reach the rules")
	}
}

func (v *vandal) spoilAll(count int, total *tally) {
	t, faults := v.T, 0
	for i := range count {
		if i%(4*len(v.routes)) == 0 {
			v.regroup()
		}
		// Each pass takes every route once.
		if i%len(v.routes) == 0 {
			v.Shuffle(len(v.routes), func(a, b int) { v.routes[a], v.routes[b] = v.routes[b], v.routes[a] })
		}
		r, before := v.requestFor(v.routes[i%len(v.routes)]), v.Service.Hall.Folded()
		logged := v.Logged.Load()
		got := v.send(r)
		appended := int(v.Service.Hall.Folded() - before)
		mayAppend := got.status < http.StatusBadRequest && r.method == http.MethodPost
		if got.status >= http.StatusInternalServerError || v.Logged.Load() > logged || appended > 0 && !mayAppend {
			t.Errorf("%s %.500s %v %.1000q: status %d, and %d records", r.method, r.path, r.header, r.body, got.status, appended)
			if faults++; faults > 20 {
				t.FailNow()
			}
		}
		total.statuses[got.status]++
		total.records += appended
		v.note(got.location)
		if got.status == http.StatusOK && len(got.body) < 100<<10 && strings.Contains(got.body, "<form") {
			v.learn(got.body)
		}
	}
	total.requests, total.routes, total.games = total.requests+count, len(v.routes), total.games+len(v.begun)
}

// wantTheLogToVerify reads the files afresh, and has the rules decide every game's records again.
func (v *vandal) wantTheLogToVerify() {
	remains, err := store.Config{Dir: v.Data}.Examine(v.T.Context())
	must(v.T, err)
	if len(remains.Faults) > 0 || len(remains.Records) != int(v.Service.Hall.Folded()) {
		v.T.Fatalf("%d records are on disk, with these faults: %v", len(remains.Records), remains.Faults)
	}
	hall, fold := projections.Detached()
	for _, remnant := range remains.Records {
		r, err := events.ParseRecord(remnant.Line)
		must(v.T, err)
		if err := errors.Join(recheck(hall.Bowling, r), recheck(hall.Memory, r), recheck(hall.RPSLS.Shelf, r), recheck(hall.Leagues.Shelf, r),
			recheck(hall.Tournaments.Shelf, r), fold(remnant.Seq, r.Line)); err != nil {
			v.T.Fatalf("%v: %.2000s", err, r.Line)
		}
	}
}

func recheck[S events.Game](shelf *projections.Shelf[S], r events.Record) error {
	if r.Subject.Kind() != shelf.Kind() {
		return nil
	}
	game, err := shelf.Find(r.Subject.ID())
	if err != nil {
		game = shelf.Blank(uuid.MustParse(r.Subject.ID()))
	}
	return game.Read(func(now projections.Snapshot[S]) error { return now.State.Recheck(r) })
}
