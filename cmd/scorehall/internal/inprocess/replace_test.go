package inprocess

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/scorehall/scorehall/cmd/scorehall/internal/sitetest"
)

const weekThree = "Date,Name,Team,Hdcp,G1,G2\n2026-03-14,Ana Sample,Owls,20,150,160\n2026-03-14,Ben Sample,Larks,30,99,98\n2026-03-14,Cy Sample,Larks,0,200,\n"

// asShown posts a preview's form as a browser would, with some fields changed.
func asShown(v *sitetest.Visitor, preview sitetest.Reply, pairs ...string) sitetest.Reply {
	v.T.Helper()
	changed := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		changed.Add(pairs[i], pairs[i+1])
	}
	preview.Find("#import [type=hidden], #import [checked], #import option[selected]").Each(func(_ int, field *goquery.Selection) {
		if name := field.AttrOr("name", field.Closest("select").AttrOr("name", "")); !changed.Has(name) || name == "column" {
			pairs = append([]string{name, field.AttrOr("value", "")}, pairs...)
		}
	})
	return v.Post("/bowling/import", pairs...)
}

func TestAMendedFileReplacesTheOldOneInOneRecord(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	v := s.FirstOrganiser()
	game := v.UploadSheet("week 3.csv", weekThree, "store", "1").Next()
	v.Post(game+"/scores", "bowler", "2", "game", "1", "total", "109", "reason", "Misread").Next()

	mended := strings.NewReplacer("150", "180", "Cy Sample", "Di Sample").Replace(weekThree)
	preview := v.UploadSheet("mended.csv", mended).Want(http.StatusOK, "replace an earlier import?", "Keep both")
	wantIn(t, preview.Text(".import-differences"), "Ana Sample, game 1", "180", "Cy Sample", "Di Sample", "not entered", "corrected from total 99 to total 109. Reason: Misread")
	want(t, "the teams", preview.Text(".import-teams tbody b"), "457 380")

	v.Post(game+"/scores", "bowler", "2", "game", "2", "total", "97", "reason", "Misread too").Next()
	preview = asShown(v, preview, "store", "1").Want(http.StatusOK, "have changed, so nothing was stored", "Misread too")
	for range 2 {
		want(t, "where it leads", asShown(v, preview, "store", "1", "reason", "A typo").Next(), game)
	}
	want(t, "the records", len(v.Records(game)), 4)
	v.UploadSheet("again.csv", mended).Want(http.StatusOK, "There is nothing new in it")
	want(t, "the first file again", v.UploadSheet("week 3.csv", weekThree, "store", "1").Next(), game)
	want(t, "the results", v.Results(game, "name", "total"), "Ana Sample,380 | Ben Sample,257 | Di Sample,200")
	want(t, "the competitions", v.Get("/games").Find(".card").Length(), 1)
	v.Get(game).Want(http.StatusOK, "week 3", "Final, amended", "A typo")
	v.Get(game+"/audit").Want(http.StatusOK, "The score sheet was replaced. Ana Sample, game 1 amended from 150 to 180")
	v.CheckLog(v.Get(game+"/log.jsonl").Body, "").Want(http.StatusOK, "Di Sample")
	wantIn(t, v.Get(v.Profile("Ana Sample")).Text("main"), "170")
	wantNotIn(t, v.Get("/leaderboards").Text("main"), "Cy Sample")
}

func TestBothFilesCanBeKeptAndTheCopyThenTakenBack(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	game := v.UploadSheet("week 3.csv", weekThree, "store", "1").Next()
	squad := v.UploadSheet("late squad.csv", strings.NewReplacer("150,160", "111,112", "99,98", "113,114").Replace(weekThree))
	want(t, "the choice for other scores", squad.Value(".import-replace [checked]"), "none")
	mended := strings.Replace(weekThree, "150", "180", 1)
	second := asShown(v, v.UploadSheet("mended.csv", mended), "store", "1", "replace-2026-03-14", "none").Next()
	want(t, "it is another competition", second != game, true)

	preview := v.UploadSheet("mended.csv", mended).Want(http.StatusOK, "the copy that this file was stored as is abandoned")
	want(t, "where it leads", asShown(v, preview, "store", "1", "replace-2026-03-14", strings.TrimPrefix(game, "/bowling/")).Next(), game)
	want(t, "Ana's games", v.Results(game, "name", "game 1"), "Ana Sample,180 | Ben Sample,99 | Cy Sample,200")
	want(t, "the abandoned", v.Get("/organiser").Text(".rows .badge"), "Abandoned")
	want(t, "the file once more", v.UploadSheet("mended.csv", mended, "store", "1").Next(), game)
}

func TestAnImportIsListedByItsDateAndCanBeImportedAgainOnceAbandoned(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	var games []string
	for _, date := range []string{"2026-03-14", "2026-03-21", "2026-03-07"} {
		games = append(games, v.UploadSheet(date+".csv", strings.ReplaceAll(weekThree, "2026-03-14", date), "store", "1").Next())
	}
	for _, page := range []string{"/games", "/"} {
		want(t, "the order of "+page, strings.Join(slices.Compact(storedAt.FindAllString(v.Get(page).Body, -1)), " "), games[1]+" "+games[0]+" "+games[2])
	}
	want(t, "those found by date", v.Get("/games?from=2026-03-14&until=2026-03-14").Find(".card").Length(), 1)

	v.Post(games[0]+"/reopen", "reason", "The wrong file").Next()
	wantNotIn(t, v.Get(games[0]+"?lane=1").Text("main"), "is up")
	v.Post(games[0] + "/abandon").Next()
	again := v.UploadSheet("week.csv", weekThree, "store", "1").Next()
	want(t, "it is another competition", again != games[0], true)
	want(t, "the file once more", v.UploadSheet("week.csv", weekThree, "store", "1").Next(), again)
}

func TestTheClubsChoicesAreOfferedForTheNextFileWithThoseHeadings(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	week := func(date string, rows int) string {
		return "Wer;Datum;Wurf;Notiz\nAna Sample;" + date + ";150;" + strings.Repeat("\n;;;", rows)
	}
	refused := v.UploadSheet("one.csv", week("2026-03-14", 20_000)).Want(http.StatusUnprocessableEntity, "No column holds the names")
	want(t, "the first row", refused.Text(".import-table td"), "Ana Sample 2026-03-14 150")
	want(t, "a large file is not sent again", len(refused.Value("[name=kept]")) < 100, true)
	preview := asShown(v, refused, "column", "$A=Name", "column", "$C=Score").Want(http.StatusOK, "is ready")
	want(t, "the results", v.Results(asShown(v, preview, "store", "1").Next(), "name", "total"), "Ana Sample,150")

	next := v.UploadSheet("two.csv", week("2026-03-21", 0)).Want(http.StatusOK, "is ready", "the club's choices from the last file")
	asShown(v, next, "column", "$C=ignore").Want(http.StatusUnprocessableEntity, "No column holds scores")
	want(t, "the next results", v.Results(v.AnswerPreview(next, "store", "1").Next(), "date", "total"), "2026-03-21,150")
	v.UploadSheet("other.csv", "Wer;Wurf\nAna Sample;150").Want(http.StatusUnprocessableEntity, "No column holds the names")
	v.Post("/bowling/import", "kept", "@gone").Want(http.StatusUnprocessableEntity, "The file is no longer here")
}

func TestOurOwnExportsImportAfterAMergeAndAnErasure(t *testing.T) {
	t.Parallel()
	v := startSite(t).FirstOrganiser()
	game := v.UploadSheet("week 3.csv", weekThree+"2026-03-14,Vacant,Owls,10,120,120\n", "store", "1").Next()
	earlier := v.Get(game + "/frames.csv").Body
	v.Post(v.Profile("Ben Sample")+"/merge", "into", "Ana Sample").Next()
	want(t, "an export from before the merge", v.UploadSheet("earlier.csv", earlier, "store", "1").Next(), game)
	v.Post(v.Profile("Cy Sample")+"/erase", "confirm", "Cy Sample").Next()

	const results = "Ana Sample,350 | Ana Sample,257 | Entry 3,200 | Vacant,0"
	for _, name := range []string{"results.csv", "frames.xlsx"} {
		export, elsewhere := v.Get(game+"/"+name).Body, startSite(t).FirstOrganiser()
		v.UploadSheet(name, export).Want(http.StatusOK)
		preview := elsewhere.UploadSheet(name, export).Want(http.StatusOK, "both entries count for that player", "Entry 3 stands for a player who was erased")
		copied := asShown(elsewhere, preview, "store", "1").Next()
		want(t, "the results of "+name, elsewhere.Results(copied, "name", "total"), results)
		wantNotIn(t, elsewhere.Get("/players").Text("main")+elsewhere.Get("/leaderboards").Text("main"), "Vacant", "Entry")
		elsewhere.CheckLog(elsewhere.Get(copied+"/log.jsonl").Body, "").Want(http.StatusOK, "Vacant")
	}
}
