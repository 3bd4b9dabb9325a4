package sheets

import "regexp"

const (
	aPerson  = `(?:bowler|player|entrant|competitor|member|athlete|participant|person)s?`
	aGame    = `(?:game|gm|g)`
	aFrame   = `(?:frame|frm|fr|f)`
	aBall    = `(?:ball|throw|roll|shot|delivery|try|b|t|r|s|d)`
	aScore   = `(?:score|total|pins|pinfall|result)`
	aNumber  = `(?:no|nr|num|number)`
	aDigit   = aNumber + `?(?P<n>\d\d?)`
	anOrder  = `(?P<n>\d\d?)(?:st|nd|rd|th)`
	aScratch = `(?:scratch|scr)`

	// These are also in German, French and Spanish.
	anyPerson = `(?:` + aPerson + `|(?:spieler|kegler|teilnehmer|bowler)(?:in)?|joueu(?:r|se)s?|quilleur|jugador(?:a|es)?|participant[ae]|bolichero|bolista)`
	anyGame   = `(?:` + aGame + `|spiel|sp|partie|ligne|line|linea|partida|juego|l|p|j)`
	anyFrame  = `(?:` + aFrame + `|feld|carreau|cuadro|entrada)`
	anyBall   = `(?:` + aBall + `|wurf|lancer|boule|tiro|bola)`
	anyScore  = `(?:` + aScore + `|points|pts|punkte|ergebnis|holz|quilles|resultat|pointage|puntos|puntaje|puntuacion|pinos|palos|bolos|resultado)`
	anyNumber = `(?:` + aNumber + `|n|nummer|numero|index|idx|seq|order|id)`
	aHandicap = `(?:handicap|hdcp|hcp|hcap|hdc|hdp|hc|vorgabe|ventaja)`
	anySum    = `(?:score|total|series|pins|gesamt|summe)`
	oneBall   = aFrame + aDigit + `(?:` + aBall + aNumber + `?|\.)(?P<b>[123])`
)

// A spelling matches a heading as plainHeading writes it.
type spelling struct {
	field   field
	pattern *regexp.Regexp
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

// sureSpellings hold whatever is beneath them. Where two columns have one meaning, the earlier spelling is the surer.
// They are those of the first release, and must stay so for its imports to be recognised.
var sureSpellings = []spelling{
	{nameField, whole(aPerson + `(?:full)?name|(?:full|display)name|nameof(?:the)?` + aPerson)},
	{nameField, whole(`names?|nom|nombre|naam`)},
	{nameField, whole(aPerson + `|who|spieler|joueur|jugador`)},
	{firstName, whole(`(?:` + aPerson + `)?(?:first|given|fore|f)name|first`)},
	{lastName, whole(`(?:` + aPerson + `)?(?:last|family|sur|l)name|last`)},
	{teamField, whole(`teams?(?:name)?|mannschaft|equipe|equipo`)},
	{teamField, whole(`team` + aNumber)},
	{divisionField, whole(`(?:division|div)(?:name)?`)},
	{divisionField, whole(`class|category|flight`)},
	{laneField, whole(`(?:start|starting)?(?:lanes?|ln)(?:` + aNumber + `|pair)?`)},
	{averageField, whole(`(?:entering|entry|ent|book|start|starting)(?:average|avg|ave)`)},
	{averageField, whole(`(?:current|league|bowling|` + aPerson + `)?(?:average|avg|ave|av)`)},
	{handicapField, whole(`handicap|hdcp|hcp|hcap|hdc|hc`)},
	{dateField, whole(`(?:game|match|event|session|bowling|bowl|play)?date(?:time|bowled|played)?|dateof(?:game|play|match)|datum|fecha|(?:played|bowled)(?:on|at)`)},
	{rulesField, whole(`rules|ruleset`)},
	{statusField, whole(`status`)},
	{lineupField, whole(`bakerlineup`)},
	{gameNumber, whole(aGame + aNumber + `?|` + aNumber + `(?:of)?game|spiel`)},
	{marksField, whole(`(?:game|all)?(?:frames|marks)|framebyframe|notation|linescore|scoreline|scoresheet|scorecard`)},
	{marksField, whole(`balls|rolls|throws|line`)},
	{scratchField, whole(`(?:total|game)?` + aScratch + aScore + `?|` + aScore + aScratch)},
	{totalField, whole(`(?:game)?(?:score|pins|pinfall)`)},
	{totalField, whole(`(?:game|final|total)?` + aScore)},
	{totalField, whole(`tot|ttl|sum|final|totals|scores`)},
	{seriesField, whole(aScratch + `series|series` + aScratch)},
	{seriesField, whole(`series` + aScore + `?|totalseries|ser`)},
	{ballField, whole(aFrame + aDigit + `(?:` + aBall + aNumber + `?|\.)(?P<b>[123])(?:pins)?`)},
	{ballField, whole(aFrame + aDigit + `\.(?P<b>[123])(?:st|nd|rd)` + aBall + `?`)},
	{ballField, whole(aFrame + aDigit + `(?P<b>[abc]|bonus|fill|extra)(?:ball)?`)},
	{ballField, whole(aBall + `(?P<b>[123])` + aFrame + aDigit)},
	{ballField, whole(anOrder + aFrame + aBall + `?(?P<b>[123])(?:(?:st|nd|rd)` + aBall + `)?`)},
	{ballField, whole(aDigit + `(?:\.|` + aBall + `)(?P<b>[123])`)},
	{ballField, whole(aDigit + `(?P<b>[abc])`)},
	{frameField, whole(aFrame + aDigit + `(?:marks)?`)},
	{frameField, whole(anOrder + aFrame)},
	{gameScore, whole(`(?:` + aScore + `|` + aScratch + `)?` + aGame + aDigit + aScratch + `?` + aScore + `?`)},
	{gameScore, whole(`score` + aDigit)},
	{gameScore, whole(anOrder + aGame + aScore + `?`)},
	{numbered, whole(anOrder)},
}

// looseSpellings hold only if the cells beneath fit.
var looseSpellings = []spelling{
	{nameField, whole(anyPerson + `(?:name|nom|nombre)?|(?:nom(?:du)?|nombre(?:del)?)` + anyPerson + `|nombrecompleto|nomcomplet|nombreyapellidos?|nom(?:et)?prenom`)},
	{nameField, whole(anyPerson + `?(?:nick(?:name)?|alias|handle|gamertag|user(?:name)?|screenname|spitzname|surnom|pseudo|apodo)`)},
	{firstName, whole(`vorname|prenom`)},
	{lastName, whole(`nachname|familienname|nomdefamille|apellidos?`)},
	{entryField, whole(`entry`)},
	{teamField, whole(`mannschaftsname|nom(?:del|d)?equipe|nombre(?:del)?equipo|teamid|` + anyPerson + `team`)},
	{divisionField, whole(`klasse|kategorie|categorie|categoria`)},
	{laneField, whole(`(?:bahn(?:en)?|pistes?|allee|pistas?)` + anyNumber + `?`)},
	{averageField, whole(`schnitt|durchschnitt|moyenne|moy|promedio|prom|media`)},
	{handicapField, whole(`(?:` + anyPerson + `|` + anyGame + `)?` + aHandicap + `(?:(?:per|pro|par|por|je)?` + anyGame + `|pins)?`)},
	{grossField, whole(anySum + `(?:with|w|incl?|plus|mit|inkl|avec|con)?` + aHandicap + `|` + aHandicap + anySum)},
	{dateField, whole(`(?:league|night|week|round|series|score|tournament|competition)date|day|when|timestamp|(?:spiel)?tag|spieldatum|jour|dia|(?:date|fecha)(?:de|du|del|dela)` + anyGame)},
	{blindField, whole(`(?:is|was)?blind(?:score|game|flag)?|blindspiel|aveugle|ciego`)},
	{blindHandicap, whole(`blindhandicap`)},
	{roundField, whole(`(?:round|rnd|block|stage|runde|durchgang|manche|tour|ronda)` + anyNumber + `?`)},
	{gameNumber, whole(`(?:game|spiel|partie|ligne|line|linea|partida|juego)` + anyNumber + `?|` + anyNumber + `(?:de|dela)?` + anyGame)},
	{gamesField, whole(`(?:game|all)?(?:games|scores?|results)|series|spiele|ergebnisse|parties|lignes|lineas|partidas|juegos`)},
	{totalField, whole(`(?:` + anyGame + `|` + aScratch + `)?` + anyScore)},
	{seriesField, whole(`gesamt` + anyScore + `?|summe|suma|somme|serie`)},
	{throwerField, whole(oneBall + `(?:` + aPerson + `(?:name)?|name)`)},
	{leaveField, whole(oneBall + `(?:pins|(?:pins)?(?:left|leave|standing|remaining))`)},
	{ballField, whole(anyFrame + aDigit + anyBall + `(?P<b>[123])`)},
	{frameField, whole(anyFrame + aDigit)},
	{gameScore, whole(anyScore + `?` + anyGame + aDigit + anyScore + `?`)},
	{gameScore, whole(`(?P<n>\d\d?)(?:ere?|eme|e|ra|da|ta|a|o)?` + anyGame)},
}

// leagueSpellings hold only in a league's files, where they are surer than any other.
var leagueSpellings = []spelling{
	{weekField, whole(`(?:week|wk|woche|spieltag|semaine|semana|jornada)` + anyNumber + `?`)},
	{opponentField, whole(`(?:opponents?|opposition|opposing|opp|versus|vs|against|gegner|adversaire|rival)(?:team)?(?:name)?`)},
	{averageField, whole(`(?:book|bk)(?:average|avg|ave)?`)},
}
