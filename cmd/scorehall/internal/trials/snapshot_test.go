package trials

import (
	"archive/zip"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
	"github.com/scorehall/scorehall/events/store"
)

// A year is a club's random history. Much of it goes back to games of earlier runs, which are then still on disk.
type year struct {
	dice
	site      *sitetest.Site
	organiser *sitetest.Visitor
	people    []string
	joined    int

	friendlies, cups, matches, tournaments []string
	league                                 string
	week                                   int
}

func (y *year) pair() (one, other string) {
	for ; len(y.people) < 5; y.joined++ {
		y.people = append(y.people, fmt.Sprintf("Sample Player%02d", y.joined))
		y.friendlies = append(y.friendlies, y.organiser.StartBowling(y.people[len(y.people)-1]))
	}
	y.Shuffle(len(y.people), func(a, b int) { y.people[a], y.people[b] = y.people[b], y.people[a] })
	return y.people[0], y.people[1]
}

func (y *year) score() int { return 90 + y.IntN(200) }

func (y *year) bowl() {
	for game, balls := pick(y.dice, y.friendlies), 0; balls < 25; balls++ {
		y.organiser.Post(game+"/rolls", "ball", pick(y.dice, []string{"X", "X", "7", "/", "2", "-"}))
	}
}

func (y *year) compete() {
	one, other := y.pair()
	cup := strings.TrimSuffix(y.organiser.Post("/bowling/competitions", "name", fmt.Sprint("Sample Cup ", len(y.cups)), "date", "2026-03-14",
		"games", "1", "lanes", "1", "scoring", "handicap", "player", one, "average", "150", "player", other, "average", "160").Next(), "/cards")
	y.organiser.EnterTotal(cup, 1, 1, y.score())
	y.organiser.EnterTotal(cup, 2, 1, y.score())
	y.organiser.Appoint(cup, "Jo Sample")
	y.organiser.Post(cup + "/finalise")
	y.cups = append(y.cups, cup)
}

func (y *year) correct() {
	cup := pick(y.dice, y.cups)
	y.organiser.Post(cup+"/reopen", "reason", "A late protest")
	y.organiser.EnterTotal(cup, 1+y.IntN(2), 1, 1+y.IntN(89))
	if y.oneIn(2) {
		y.organiser.Post(cup + "/finalise")
	}
}

func (y *year) throw() {
	if one, _ := y.pair(); y.oneIn(2) || y.matches == nil {
		y.matches = append(y.matches, y.organiser.Post("/rpsls", "opponent", "adaptive", "player", one).Next())
	}
	for range 4 {
		y.organiser.Post(pick(y.dice, y.matches)+"/throws", "throw", pick(y.dice, []string{"rock", "paper", "spock"}))
	}
}

func (y *year) remember() {
	one, _ := y.pair()
	game := y.organiser.StartMemory("solo", "player", one, "delay", "1000")
	sitetest.NewRecall().Clear(y.organiser.Flipper(game))
}

func (y *year) bowlAWeek() {
	y.week++
	y.organiser.Post(y.league+"/openings", "week", strconv.Itoa(y.week))
	recap := sitetest.RecapAt(y.league, 1+y.IntN(y.week), 1)
	y.organiser.TypeRecap(recap, strings.TrimSpace(strings.Repeat(fmt.Sprint(y.score(), " ", y.score(), " "), 4)), "reason", "From the paper recap")
	y.organiser.Post(y.league+"/sheets", "week", strconv.Itoa(y.week))
}

func (y *year) contest() {
	if y.oneIn(2) || y.tournaments == nil {
		y.tournaments = append(y.tournaments, y.organiser.Host("rpsls", "knockout", "Ana Ben Cy", "first_to", "1"))
	}
	cup := pick(y.dice, y.tournaments)
	for match := 1; match <= 3; match++ {
		if started := y.organiser.Post(cup+"/starts", "match", strconv.Itoa(match), "shared", "1"); started.Status == http.StatusSeeOther && !y.oneIn(4) {
			y.organiser.Post(started.Next()+"/throws", "throw", "rock")
			y.organiser.Post(started.Next()+"/throws", "throw", pick(y.dice, []string{"paper", "lizard"}))
		}
	}
}

func (y *year) merge() {
	one, other := y.pair()
	y.organiser.Post(y.organiser.Profile(one)+"/merge", "into", other).Next()
	y.people = y.people[1:]
}

func (y *year) erase() {
	one, _ := y.pair()
	profile := y.organiser.Profile(one)
	y.organiser.Post(profile+"/erase", y.organiser.Get(profile+"/manage").Inputs("#erase")...).Next()
	y.people = y.people[1:]
}

func (y *year) play() {
	deeds := []func(){y.bowl, y.bowl, y.compete, y.correct, y.throw, y.throw, y.remember, y.bowlAWeek, y.contest, y.merge, y.erase}
	for _, i := range y.Perm(len(deeds)) {
		deeds[i]()
	}
}

var (
	// A page has a new id for the game that it would start, and the time of its drawing.
	fleeting = regexp.MustCompile(`name="id" value="[\w-]+"|data-drawn="\d+"|"exported":"[^"]+"`)
	// pageKind is an address without its numbers, of which a long game has hundreds.
	pageKind = regexp.MustCompile(`=\d+`)
)

// lasting is a page without what is fleeting, or the checksums of a workbook's parts, which come in any order.
func lasting(body string) string {
	workbook, err := zip.NewReader(strings.NewReader(body), int64(len(body)))
	if err != nil {
		return fleeting.ReplaceAllString(body, "")
	}
	sums := map[string]uint32{}
	for _, part := range workbook.File {
		sums[part.Name] = part.CRC32
	}
	return fmt.Sprint(sums)
}

// crawl has every page and export that links lead to, by address. Of those that differ only in a number, it takes the first.
func (y *year) crawl(at time.Time) map[string]string {
	y.site.Service.Clock = func() time.Time { return at }
	pages, kinds := map[string]string{}, map[string]bool{}
	for queue := []string{"/", "/games?unfinished=1", "/games?q=sample+cup", "/leagues", "/tournaments"}; len(queue) > 0; queue = queue[1:] {
		address, kind := queue[0], pageKind.ReplaceAllString(queue[0], "=")
		if kinds[kind] || strings.Contains(address, "backup") || !strings.HasPrefix(address, "/") {
			continue
		}
		page := y.organiser.Get(address)
		kinds[kind], pages[address] = true, fmt.Sprint(page.Status, lasting(page.Body))
		if strings.HasPrefix(page.Header.Get("Content-Type"), "text/html") {
			queue = append(queue, page.Find("main a[href], nav a[href]").Map(func(_ int, link *goquery.Selection) string {
				address, _, _ := strings.Cut(link.AttrOr("href", ""), "#")
				return address
			})...)
		}
	}
	return pages
}

func TestTrialAStartFromASnapshotShowsWhatAFullRebuildDoes(t *testing.T) {
	for seed := range uint64(rounds(1, 20)) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			s := sitetest.Start(t, sitetest.RateLimit(0))
			y := &year{dice: dice{rand.New(rand.NewPCG(20, seed))}, site: s, organiser: s.FirstOrganiser()}
			y.league = y.organiser.SetUpLeague()
			y.compete()
			// The last snapshot is made from an earlier one, and has records after it.
			for range 2 {
				y.play()
				s.Stop()
				s.Start()
			}
			y.play()
			s.Restart()
			now := s.Service.Now()
			sitetest.Want(t, "the whole log was read", s.Rebuilt, false)
			resumed := y.crawl(now)

			s.Stop()
			must(t, os.RemoveAll(filepath.Join(s.Data, store.SnapshotDir)))
			s.Start()
			sitetest.Want(t, "the whole log was read", s.Rebuilt, true)
			rebuilt := y.crawl(now)
			t.Logf("%d records, %d pages and exports", s.Service.Hall.Folded(), len(rebuilt))
			addresses := slices.Sorted(maps.Keys(rebuilt))
			sitetest.WantIn(t, strings.Join(addresses, " "), "/log.jsonl", ".xlsx", "/audit", "?at=", "/leaderboards?", "/players/", y.league+"/sheets/", y.tournaments[0])
			for _, address := range addresses {
				if resumed[address] != rebuilt[address] {
					t.Errorf("%s differs: %s", address, sitetest.Difference(resumed[address], rebuilt[address]))
				}
			}
		})
	}
}
