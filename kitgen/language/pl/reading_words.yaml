# The words by which Polish rules are read. Accents do not count. `stem*` and `*ending` match any
# word that begins or ends so, `a(b|c)` is ab and ac, and a name in capitals includes that class.
classes:
  # Small words
  AND: i oraz a więc zatem dlatego wtedy wówczas to potem następnie czyli
  OR: lub albo bądź czy ani /
  BUT: ale lecz jednak natomiast bo ponieważ gdyż gdzie że żeby aby by skąd zanim choć chociaż
  IF: jeśli jeżeli gdyby*
  UNTIL: dopóki póki aż dopiero
  NOT: nie bez prawie niemal
  TO: na do ku
  ON: na w we przy
  BY: o przez
  FROM: od
  WITH: z ze zza spod
  THAN: niż od
  ARTICLE: ten ta tę tego tej tym
  PRONOUN: go ją je jego jej ich on ona ono niego nią niej mu nim nich
  YOU: >-
    ty ci cię ciebie tobie sobie twój twoj* twym swój swoj* swego swym gracz* pion(ek|k*|) zawodni*
    uczestni* drużyn* należy trzeba *asz *esz *isz *ysz *łeś *łaś detektyw(|a|owi|em) bohater*
    wędrow(iec|ca) podróżni(k|ka) wy wam was grając* podróżn* *acie *icie *ecie *ajcie *ijcie twoi*
    swoi* nas nam nami nasz(|a|e|ą|ego|ej|ych|ym|emu) uczeń uczni(a|owi|em) uczennic* pilot(|a|owi)
    załog(a|i|ę) turyst(a|y|ę) pasażer(|a|owi) kierowc* ubiegając* mnie mi mój moj(a|e|ą|ej|ego|ego)
    państw(o|a|u) pańsk* jeź(dziec|dźca) interesant* moim moich
  YOURS: twój twoja twoje wasz(|a|e) nasz(|a|e) moj(a|e) mój
  RIVAL: przeciwni* rywal* współgracz*
  FILLER: >-
    się sobie już jeszcze tylko też także również niestety teraz natychmiast szybko zaraz znów
    znowu właśnie aż całe razem dokładnie prosto bezpośrednio tu tutaj wreszcie nareszcie
    chociaż choć kostk* np wcale nagle
  ADJECTIVE: >-
    następn* kolejn* najbliższ* cał(y|a|ą|e|ych) pełn(y|a|ą|e|ych) swoj* twoj* różow* boczn* duż*
    mał(y|e|ych) wielk* szybk* dług(i|ie|ich) jedyn(y|ą|a) złapan* zdobyt* zebran* sam
    sam(ą|o|ego|ym) zgromadzon* posiadan(e|ych)
  MODAL: mus(i|isz|iał|iałeś) może(sz|) trzeba należy wolno będzie(sz|) potrzeb* praw(o|a)
  NEED: potrzeb* wystarcz* wymaga* szukasz
  BE: jest są był(|a|o|y|i) będzie będą zosta(ł|ła|ło|li|ły|je|ją|nie) wyniesie
  HAVE: >-
    ma masz mają macie mieć miał(|a|eś|aś) posiada* trzyma(sz|) przysługuj* macie posiadacz* mamy
    niesiesz wiezie(sz) wioząc* niosąc* nosisz mam dźwiga(sz|)
  MEANS: >-
    oznacza* daj(e|ą) da pozw(ala|oli)* zapewni* gwarant* uprawni* wynos* umożliwi* otwiera skutkuj*
  HERE: tu tutaj
  NOTHING: nic
  HAPPEN: dzieje robi(sz|) zmienia działa* dotyczy
  OTHERWISE: inaczej
  INSTEAD: zamiast
  ALL: wszys(cy|tk*) cał(a|ą|y|ej) każd(y|ego|ą) wszystkiego wszelki*
  ANY: >-
    dowoln* wybran* którego(kolwiek|ś) który(kolwiek|ś) jaki(|ego)kolwiek kogokolwiek brakując*
    którąkolwiek którekolwiek jakąkolwiek jakiekolwiek obojętnie
  LETTER_WORD: a i o u w z
  ABBREVIATION: nr np tzn tj ok ew rys ryc maks max wg
  WHICHEVER: dowolne wybrane
  WHO: któr(y|a|zy) kto WHEN
  WHAT: co
  THAT: to ten tę te tego
  MINUS: minus
  PLUS: plus
  DOUBLE: podwój podwaja(sz|) podwójnie podwojon* potrój podwójn* potrójn*
  SEQUEL: następn* kolejn* drug(a|ą|iej|ie)
  ALSO: też także również
  SAFE: bezpieczn* unik(asz|nąć|niesz)
  SECOND: drug(a|ą|i)
  WHILE: gdy kiedy aż
  ALREADY: już
  TOO: zbyt
  NONE: żadn* niczego
  MERELY: tylko jedynie wyłącznie
  UPWARDS: wzwyż
  ASIDE: łukiem bokiem
  NEXT_ONE: następn* najbliższ*
  PASSIVE: >-
    *nięty *nięta *iony *iona *znany *znana *ony *ona *owany *owana *rany *rana *łany *łana
  MOVE_NOUN: ruch(|u|y|ów) kolej koleje kolejach kolei
  ARRIVING: spotka(sz|) wpadnie(sz|) natkni* natrafi* odwiedzi(sz|) zdarzy
  POSITION: pozycj* punkt(|u|cie)
  MISSED: opuszczon* stracon* pominięt* przeczekan*
  HOLDER: posiadacz* właściciel*
  GIVEN_UP: zwrócon* oddan(y|a|e) zdan(y|a|e) zwracan*
  RESUME: kontynu*
  ACROSS: poprzez
  DIRECTION: kierunku stronę
  TO_YOU: ci tobie wam graczowi mi nam panu
  EITHER: obu obydwu którymkolwiek którymś

  # Things of the game
  FIELD: pol(e|a|u|em|ach|ami) pól pól(ko|ka|ek) miejsc(|e|a) kratk* kratek
  STEP: krok(|i|ów|u) krocz(ek|ki|ków) stopni(|e) stopień szczeb(el|le|li) skok(i|ów)
  NUMBERED: nr numer(|ze|em|u) oznaczon* liczbą cyfrą numerkiem numerek oznaczonej
  START: start(|u|cie|owe|owego|owym) starcie począt(ek|ku|kowe|kowego)
  FINISH: me(ta|tę|ty|cie)
  ONE_TURN: kolejk(a|ę) tur(a|ę|ze) rund(a|ę|zie) kolejce rundk(a|ę) kolejeczk(a|ę)
  LAP: runda
  TURN: ONE_TURN kolejk(i|ach|ami) kolejek tur(|y|ach) rund(|y|ach) kolejeczki
  ROLL: rzut(|y|u|ów|em|ach|ami|om) rzucie rzucani(e|u|a) rzutem rzucik
  ATTEMPT: prób(|a|y|ę|ie|ach) szans(|a|e|ę|y) podejś(cie|cia|ć|ciach) próbami podejściu szansach
  TIME: raz razy
  TIMES_MARK: -x -krotn* × x
  ORDINAL_MARK: -te -ty -tego -tym -me -gie -cie -sze
  FACE_MARK: -tk* -k(a|ę|i) -stk*
  DIE: kostk* kostce kość kosteczk* kości(|ą|ami)
  PIPS: ocz(ko|ka|ek|kiem|kami) krop(ka|kę|ki|ek|ecz*)
  RESULT: wynik* liczb(a|ę|y|ie) cyfr(a|ę|y) wartoś*
  EVEN: parzyst* parzyście
  ODD: nieparzyst* nieparzyście
  HIGHER: więcej większ* wyżej wyższ* powyżej ponad przekracz*
  LOWER: mniej mniejsz* niżej niższ* poniżej
  AT_LEAST: przynajmniej minimum
  AT_MOST: maksymalnie najwyżej maks max
  EXCEPT: oprócz prócz poza
  TOKEN: żeton* znacznik* przedmiot* zdobycz* krążk* krążek
  THING: >-
    złodzie* przestępc* złoczyńc* bandy(t*|ci*) rabu(ś|si*) podejrzan* włamywacz* zbir(|a|y|ów)
    opryszk* opryszek gangster* więź(nia|niów|niowie) więzień aresztant* sprawc* łotr* rzezimiesz*
    klucz(|e|a|y|em|yk*) skarb(|y|u|ów) klejnot* kryształ* drań drani* prezent* znacz(ek|ka|ki)
    odznak* monet* przemytni* medal* kolekcj(a|ę) naklejk* naklejek gwiazdk* perł* pereł trofe*
    pamiątk* znalezisk* dobyt* mająt* zbior(y|ów) zapas(y|ów) łup(|y|ów) ładun* okaz(|y|ów)
    eksponat* fant(|y|ów)
  GANG: band(a|ę|y) szajk* gang* czwórk*
  TRACE: >-
    ślad* trop* odcisk* kryjówk* rysopis* portret* zdjęci* informacj* wiadomoś* wskazówk* cynk
    adres* list dow(ód|ody) opis* plakat*
  JAIL: więzieni* areszt(|u|cie) areszcie cel(i|ę|a) krat(|y|ami|ki|kami|ek) ciup* kajdan* pudł(a|e)
  PAWN: pion(ek|ki|ków|ka|y|ów)
  PLAYERS: graczy gracze osób osoby uczestników
  EACH: każd* po
  BOX: pudełk* zawartość zawiera zestaw* rekwizyt* potrzeb* komplet* przygotuj* wytnij* sumie łącznie
  TRACK: plansz* tras(a|ie) tor(|ze)
  COUNTS: liczy składa
  PATH: >-
    ścież* drog(a|ę|ą|i) drodze alej* tras(a|ę|ą|y|ie) szlak* tor(|em|ze|u) odnog* ulicz* zaułk*
    zaułek korytarz* tunel* kanał* bocznic* kładk* obwodnic* wariant* szos(a|ą|ę|y|ie) dróżk* dróżce
    drożyn* obejści*
  SIDE: boczn* różow* okrężn* dłuższ* bocznic*
  DETOUR: >-
    objazd* objeździe pętl* pętelk* okrąż(asz|a|yć|yj|) obchodzi(sz|) obejdź rozwidleni* obejść
    obejdzie* obieg* objeżdża* okrąża* opływa* opłyń oblatuj* bocznic(a|ę|ą|y) obwodnic(a|ę|ą)
    objedź objechać objedzie* obejści*
  ROUND: dookoła dokoła wokół naokoło wokoło
  VEER: skrę(c*|ć|t) zbacza* zbocz(|yć) zbocz odbij*
  NEXT: następne kolejne sąsiednie następnym
  PREVIOUS: poprzednie poprzednim poprzedzając*
  TRAPPED: wpad(a|ł|ła) siedzi
  WHEN: gdy kiedy kto
  PART: udział(|u) uczestnicz*
  ARROW: strzałk*
  BEFORE: przed
  PASS: mija(sz|) minąłeś widzi(sz|) zaora* orze(|sz)
  TRYING: prób(uje|ował*) chc(e|iał*) usiłuj* usiłował* zdołał*
  YOUR: >-
    swoj* twoj* twój twym twego twej twą twe swój swego swej swą swe wasz(|a|e|ą|ego|ej|ych|ym)
    twoi* swoi* nasz(|a|e|ą|ego|ej|ych|ym) mój moj(a|e|ą|ej|ego) pańsk*
  SUM: sum(a|ę|ie) łącznie obu
  DRAW: ciągni* wyciąg* losuj* wylosuj dobierz dobiera* weź bierzesz
  CARD: kart(a|ę|y|)
  POINTS: punkt(|y|ów)
  ENDS: kończy prowadzi
  THINGS: >-
    przestęp(cy|ców) złoczyń(cy|ców) złodziej(e|ów) złodziei bandy(ci|tów) więź(niowie|niów)
    rabusi(e|ów) aresztan(ci|tów) żeton(y|ów) kolekcj(a|ę) łup(|y)
  PIECES: szt sztuk*
  EXAMPLE: przykład* np
  MAY: może mogą można
  ONE: jed(en|na|ną|no|nym|nej) jednę
  ALONG: wzdłuż
  RUIN: >-
    zjada* zjadł* pożera* poł(yka|knął|knęła) zmywa* niszcz* zniszcz* psuje zepsu* łamie złama* pęka
    pękł* rozbija* tłucze spala* płonie topi wykrada(|ją) wyrywa wciąga wsysa pochłania pożar(ł*)
    schrup* chrupie wyjada* zeżar* zżera* rozgniat* zgniat* zgniot* depcze zdept* rozdept* miażdż*
    zmiażdż* drze podar(ł*|t*) rozdar* rozdziera* rozpad* rozsypuje kruszy pokrusz* stłu(kł*|cz*)
    rozbi(ł*|t*) roztrzask* wybuch* eksplod* gaśnie zgasł* gnije zgni(ł*) więdn* zwiędł* rdzewie*
    zardzew* spłon* spali* topnie* stopnia* roztapia* rozpuszcza* rozpuści* rozpływa* wyparow* uton*
    zaton* topi(sz|) utopi* odlatuje odfru* odpływa rozładow* przeterm* unieważn* wylatuje wyfru*
    stopi(ł*|ony|ona) zmył* urwał* wypłuka* spalon* wyczerpa*
  AWAY: stąd od
  WITHOUT: nieposiadając*
  DEPRIVE: >-
    pozbawi* konfisk* skonfisk* rekwir* zarekwir* okrada* odebran* ogołac* ogołoc* obrabow*
    okradzion* ograbi* odbieram łupem
  POOL: banku puli pudełka pul(a|ę) bank(|iem) magazynu rezerwy stosu stosik stos zapasu pudła
  THERE: tam
  EARLIER: zanim
  CHOICE: wyboru
  # Fields that are as often things of the story.
  VAGUE: miejsc(|e|a) kratk* kratek
  SEVERAL: rzut(y|ów|ach|ami) prób(|y|ach|ami) podejś(cia|ć|ciach) kilka parę kilkakrotn*
  # Before a letter these are items, and before a name only traces of one.
  CLUE: wskazówk* dow(ód|ody) zdjęci* list portret* plakat*
  # A letter after these is no item.
  NOT_ITEM: >-
    plan(|u|em|ie) sektor* witamin* peron* klas(a|y|ie|ę|ą) rz(ąd|ędzie|ędu) blok(|u) sal(a|i|ę)
    pokój pokoju pokład* stref* poziom(|u|ie) grup(a|y|ie|ę) wejści* klat(ce|ki) terminal*
  # What an item goes into, or out of, when it is "yours".
  VESSEL: >-
    kolekcj* plecak* kiesz* torb* work* worek sakw* sakiew* koszyk* kosz(|a|u) wiader* wiadr*
    skrzyn* kufr* kufer* skarbc* skarbiec ekwipun* zbior* zapas* stad(a|o|zie|ka) zagrod* siec*
    album* wóz* woz* ładowni* walizk* tornist* załog* rąk ręce dłoni* palc* stajni* obor* farm* zoo
    statk* łodzi klaser* spiżarni* pul(i|a) drużyn* ekip* garaż* akwari* klatk* ogród* ogrod* muzeum
    gablot* szuflad* słoik* zestaw* ręk(a|i|ę|ach) półk(a|i|ę) półce akt teczk* teczce plecacz*
    ekwipunku wyposażeni* fartuszk*
  BOON: >-
    nagrod(a|ą|ę) prezent(|em) prezencie podarun* upomin* premi(a|ę|ą) właściciel* powiększa
    wzbogac* stawk(a|ą) zdobycz
  PENALTY: karn(e|ych) kary
  MAIN: główn*
  FIGURE: rys ryc rysunek fot ilustracja

  # Verbs
  THROW: >-
    rzu(ć|ćcie|cić|ca|casz|caj|cać|cają|cacie|ci|cisz|cił|ciłeś|cając|cenia|cenie|cania|camy)
    wyrzu(ć|c*) turl* poturl* kuln* kulaj* potur* zakręć ciśnij ciska(sz|j) potocz(|ysz) toczysz
    rzucisz dorzu(ć|casz) rzucam
  COME_UP: >-
    wypad(nie|ną|ł|ła|ło|ły|a|nięci*) padnie wylosu* wylosow* wyturl* pokaże wskaże ukaże pojawi
    wykula* wytocz* pokażą ukażą wskażą ujrzy(sz|)
  THROWN_PAST: wyrzucon*
  REROLL: przerzu(ć|casz)
  AGAIN: ponown* powtórn* znowu znów
  EXTRA: dodatkow* ekstra extra bonusow* premiow* darmow* gratis* nadliczbow*
  REPEAT: powt(órz|arza)* ponów ponawia* ponowi(ć|sz) powtórk* ponowił*
  PLAY: >-
    gra(sz|) grać zagra(j|sz|) grają zagrają graj zagrać rozgrywa(sz|) rozegraj rozegra(sz|)
    rozgrywać gram rozegra(nia|ć)
  LOSE: >-
    tra(ci|cisz|cić|cą|cicie|cąc|ć|cimy) stra(ci*|ć|t*) utra(ci*|t*) kosztuj* gubi(sz|) zgubi*
    upuszcza* upuści* zostawiasz pozbywa* zabraknie zajm(ie|uje|ą) płaci(sz|) zapłać tracę
  SKIP: >-
    opuszcza* opuś(ć|ci*) pauz* spauzuj* pomija* pomiń omija* omiń przepuszcza* przepuść przepada*
    pasuj* przerw(a|y|ę) kar(y|a) przesypia* wypadasz przepuści(ć|sz) spasuj* rezygn* zrezygn*
    zrzeka* odpuszcza* odpuść omin(ie|iesz|ąć) pomin(ie|iesz|ąć) odsiad* odsiedz* anulowan*
    wyłączon* zawieszon* pominięt* minęła wyłączeni* przepauz* ominą zwolnion* miną
  WAIT: >-
    czeka* poczeka* zaczeka* odczeka* przeczek* stoi(sz|) stój stać stoją postoi* post(ój|oju)
    zosta(ń|jesz|je|ć|niesz) pozosta(ń|je*|ć) zatrzym(aj|uje*|ać) odpocz* siedzi(sz|) posiedzi*
    śpi(sz|) leży(sz|) spędza* wstrzym* prześpij przesiedz* utykasz zwleka* unieruchom* zablokowan*
    oczek(uje*|iwa*) drzem* zdrzemn* koczuj* sterczy* marudzi* odstoi* odstać odstój wyczek*
    przestoj* przestój postój nocuj* przeleż* odleż* poleż* posiedź poleż siedź leż przestoi*
    prześpi*
  STUCK: >-
    utkn* utyka* tkwi* grzęź* ugrzę* ugrząz* uwięzion* zapląta* przykle* zatrzaś* zamarz* zakopa*
    zakopuj* uwięz* zaklinow*
  LEAVE: >-
    wydosta* wyjść wyjdzie* wychodzi* rusz(yć|ysz|y|asz|a|aj) uwolni(ć|sz|) uwalnia kontynu* dalej
    wyruszy* odpłyn* odjed* odjecha* wystartuj* wygrzeb* wypląt* oswobodz* drgn* ruszycie wyzwol*
    wyzwala wyjecha* wyjści(e|a) zwalnia
  GO: >-
    idź* idzie* iść pójd* pójść przejd* przejś* przechodz* przesu(ń|n*|w*) posu(ń|n*|w*) jedzie*
    jedź przeje(ż*|d*) pojedzie* podje* skacze* skacz skocz* przeskak* przeskocz* przeskok wskak*
    wskocz* bieg(nie*|nij) pobieg* podbieg* przebieg* rusz(yć|ysz|y|asz|a|aj|) porusza* wędruj*
    leci(sz|) leć przelat* płyn(ie*) płyń przepły* pędzi(sz|) pędź mknie* wspin* wespnij wdrap*
    wchodzi* wejdź udaj* teleport* przemie(szcz|ś)* maszeruj* zjeżdża* zjedź frunie* ruch ruchu
    suniesz sunie pomknie* mkni(j|esz) galopuj* gna(sz|j) śmiga* szybuj* fruń przefru* odskak*
    odskocz* pokon(uj*|aj) przemierz* podąża* kieruj* skieruj* wyrusza* dociera* dotrze* dopływa*
    dojeżdża* dolatuj* dobieg* dochodzi* podejd* podchodz* brniesz kroczy(sz|) maszeruj* spacer*
    kuśtyka* drept* podrep* tupt* tup kica* śmignij pomkn* zmyka* pogna* zasuwa* posuwa* przemyka*
    podlat* podle(ć|ci*) przele(ć|ci*) popły* pojed(ź|zie*) zawędr* powędr* zmierza* pomaszer*
    przemaszer* podąż* pofru* poleci(sz|) poleć doleci* dopłyn* dojedzie* dojdzie* doskak* doskocz*
    podskak* podskocz* zeskak* zeskocz* wbieg* wjeżdża* wjedź wpływa* wlatuj* przedosta* przeprawi*
    przepraw przekica* pokica* człap* poczłap* pełzn* czołga* żegluj* pożegl* wiosłuj* pedałuj*
    szusuj* kłusuj* cwałuj* popędz* popędź zgłoś zgłasza* melduj* zamelduj* przeprowadza* nurkuj*
    zanurkuj* postęp(uje*|uj) postąp* marsz wbija(j|sz) przebywa przebyć gnaj idę pofatyg*
    odsu(ń|wa*|nąć) spływa* zejść biegiem biegnijże
  SEND: >-
    przenos* przenie* prowadz* zaprowadz* niesie zanos* wysyła* odsyła* zabiera podwoz* pcha*
    ucieka(sz|j) wyrzuca wywozi wiezie zawozi przerzuca holuje ciągnie unosi porywa popycha*
    wystrzel* wciąga wynosi podrzuca zawiez* zawieź* podwiez* dowoz* dowiez* przewoz* przewiez*
    wywiez* zanies* ponies* unies* wynies* popchn* odeśl* wyśl* odesła* przerzuci transportuj*
    przetransport* katapult* odprowadz* doprowadz* wyprowadz* przeciąga przepycha* gna odholow*
    holowan* kierowan* pośl* strąc*
  ADVANCE: awans* wyprzedza(sz|j|) postąp*
  RETREAT: >-
    cof* wycof* wrac* wró(ć|ci*) powr(ót|otu|aca*|óć|óci*) zawr(aca*|óć|óci*) odwr(ót|otu) degrad*
    zdegrad* zwracan(e|y|a)
  FALL: >-
    spad(asz|a|nij|niesz|ek) zsuw* zsuń ześlizg* stacza* zjeżdża* zjedź schodzi* zejdź odrzuca
    odpycha zwiewa zjazd* zlatuj* sturl* stocz* ześliźn* osuwa* osuń obsuwa* spadn* opada*
  FORWARD: naprzód wprzód przodu dalej
  BACK: wstecz wtył spowrotem tyłem rakiem wstecznym tył tyłu wcześniej wspak nazad
  LAND: >-
    stan(ie|iesz|ął|ąłeś|ęła|ęłaś|ąć) staj(e|esz) stań trafi* ląduj* wyląd* zatrzyma(sz|ł|łeś|)
    znajdzie* wejdzie* wynurza* wysiada*
  PUT: >-
    połóż położy* kładzie* kładź postaw(|ić|i|isz) stawia* ustaw* przestaw* umie(ść|szcza*|ścić)
    odstaw*
  ARREST: >-
    łap(|ie|iesz|iecie|ać|ią) złap(|ać|ie|iesz|ał|ała|ałeś|ałaś|anie|ania|aniu|aniem)
    schwyt(a|asz|aj|ać|ał*|ani*) chwyta(sz|j|) aresztuj* aresztowa(ć|ł*|ni*) zaaresztuj*
    zaaresztowa(ć|ł*) zatrzym(uj*|ać|aj|ał*|ani*|asz) ują(ć|ł*) ujmuj* ujęci* zamyka*
    zamkn(ij|ąć|iesz|ął*) wsadz* wsadź dopad* dorw* przyłap* skuwa* zakuwa* nakrywa* pojma(ć|ł*|sz)
    osadza* zgarnia* obezwładni* dogania* dogoni* unieszkodliwi* demaskuj* zdemaskow* zaku(j|ć)
    sku(j|ć) osadź osadzi(ć|ł*) pochwy* ujmij ujmiesz wytropi*
  GAIN: >-
    zdob(ywa*|ądź|yć|ył*|ędzie*|yci*) zysk* uzysk* bierze* weź wziąć zabiera(sz|) zabierz
    zbiera(sz|) podnos* podnieś wygrywa(sz|) dobierz dobiera* kup(ujesz|uje|iłeś) wyławia* wykop*
    wyciąga(sz|) (wy|pod|u|)kradasz kradniesz odzysk* zgarnij zbierz zebra(ć|łeś) łowisz złowi*
    wyłowi* odbierasz odbierz przejm* dołącz(asz|) doda(j|jesz) dokłada(sz|) dołóż chowasz schowaj
    pakujesz zrywasz zerwij wygra(j|łeś|ć) pobier(a|asz|z) wzięci* przechwy* wkłada(sz|) włóż
    wrzuca(sz|) wrzuć zapakuj spakuj* wkleja* wklej przypina(sz|) przypnij nabywa* pozysk* inkasuj*
    zainkasuj* zatrzymujecie wybierzesz zgarnie* zgarnąć weźmie* zabierzesz zbierzesz wyłów złów
    zabrać bierz pobrani* zarabia* zarobi* zabierasz dołączyć wybierasz pobrać pobieran* przyjąć
    wydobyt* dołączan* kasuje(|sz) zabieraj dodaje biorę zabieram wygrywam zaopatruj* częstuj
    wyszarpnij weźże
  GET: >-
    dosta(je*|nie*|ł*|ć) otrzym* daj(e|ą) uzysk* trafi(sz|) zapewnia wręcza* da daruje* podarow*
    ofiar(uje*|ow*) przekazuje* przynosi* dał(|a) nagradza* przyzna(je|no|ją) przyznan* wręczon*
    otrzymując przypada podarun* sprezent* upoważnia* obdarow* obdarza* nadaje powierza darowuje
    użycza wręczy podaruje* podarują przyznaj* sprezentuj* funduje wydawan* wręczyć dostają
    przydziel* przypinam wyda dostaję odstępuje odstąpił* wypłaca* nagrodzon* odznaczon* powierzon*
    daję
  FIND: znajduj* znala* znale* odnajd* odnal* odkry*
  CHOOSE: wybierz wybiera* wybrać wskaż
  GAINED: zdobyt(y|a|e)
  JAILED: >-
    złapan(y|a|e|i) schwytan(y|a|e|i) aresztowan(y|a|e|i) zatrzyman(y|a|e|i) ujęt(y|a|e) pojman(y|a)
    zamknięt(y|a) aresztowanych złapanych schwytanych zatrzymanych
  ESCAPE: >-
    uciek(a|ają|ł|ła|ło|li|ły|nie|ną) uciec ucieczk* zbieg(a|ł|ła|li|ają) wymyka* wymkn* zwiewa*
    zwia(ł*|ć) czmych* umyka* umkn* wydosta(je|ją|ł|ła|li) wyrywa* ulatnia* ulotni* pryska* nawiewa*
    nawiał* zbiec
  FREE: >-
    woln(y|a|i|ości|ość) uwolnion* wypuszczon* zwolnion* uwolnieni odbici wypuszczeni kaucj*
    amnesti* ułaskawi* uniewinni*
  LOST: >-
    przepad* znika* znikn* ginie giną stracon* zgubion* tonie toną zaginął zagin(ęł*|ion*) przepadek
    utracon* żegnaj ubył* ubywa
  RELEASE: >-
    uwalnia* uwolni(ć|ł*|li|eni*|j) wypuszcza* wypuś(ć|ci*) oddaj* odda(ć|sz|) odbija* odbi(ł*|li)
    zwalnia* zwróć zwraca* kradn* ukrad* porywa* zwrócić zwrócisz zwrot(|u) oddani(e|a|u)
    odrzu(ć|casz|cić) porzu(ć|ca*|ci*) pozbądź pozbyć wyrzekasz rozsta(jesz|ń|ć|je) odbiera(|ją)
    oddawa(j|ć) zdaje oddaję zdać zdawać wypuść oddał(am|em|eś|aś) postradał*
  TAKE_AWAY: >-
    zdejm* zdjąć usu(ń|wa*|nąć) odłóż odkłada* odłożyć skreśl* wykreśl* wymaż odpina* odepnij
    odklej*
  SWAP: zamie(ń|ni*)
  FOREIGN: odpadasz przegrywasz
  ALLOWED: przysługuj*
  LACK: brak
  # Who does these gets the thing; who does the next parts with it.
  TAKING: >-
    adoptuj* przygarn* ratuj* uratuj* ocal* oswaja* oswoi* oswój werbuj* zwerbuj* łów upolow*
    upoluj* wydobyw* wydobądź wydobędzie* odkop* wygrzebuj* wyjmuj* wyjmij ścina* zetnij zrywa
    ładuj* załaduj* pakuj* chowa* wsuwa* zakłada* załóż przyjm* dziedzicz* kup(|ujesz|ić) zakup*
    zaklep* zagarn* przywłaszcz* podkrad* zwędz* gwizdn* buchn* capn* chap* porwa* porwij podnie*
    podnosi* wyław* wyciągni* zachow(aj|ujesz) dopis(z|ujesz) sięg(asz|nij) odkopał* wyłudza*
    uprowadza* zwędził*
  GIVING: >-
    sprzeda* podaruj darujesz pożycz* wydaj(esz|) zastaw* przekaż przekazujesz zostaw(|ia|ić)
    wymienia* karmisz przegra* roztrwoni* trwoni* zapomina* zapomnia* poświęc* poświęć wysyp*
    rozsyp* zda(j|jesz) uiść uiszcza* opłac* odstępujesz przekazujemy odnosisz odnieść dawaj
    pozostawia zutylizuj
  WANT: >-
    chce(sz|cie|) zechce(sz|cie|) wybierze(sz|cie|) wskaże(sz|) woli(sz|) zażyczy(sz|) życzy(sz|)
    upatrzy(sz|)
  TRY: prób(uj*|ować) sprób*
  BEGIN: zaczyn* zaczni* rozpoczyn* rozpoczni* zacząć rozpocząć startuj*
  BECOME: zasila dołącza
  KEEP: zachowuj*
  DECIDE: zdecyduj decyduj* ulubion*
  SUBTRACT: odejm* odjąć potrąc*
  # These say nothing of the direction.
  SHOVE: spycha* zepchn* znosi zdmuch* przegania* przepędza*
  COSTS: kosztuje
  PAST: >-
    *łeś *łaś

  # Questions
  ANSWER: odpowie* odpowiada*
  RIGHT: >-
    dobr(ze|a|ą|ej|y) poprawn* prawidłow* trafn* bezbłędn* rację właściw(a|ą|ej|ie) celn(a|ą|ie)
    słuszn* prawdziw(a|ą)
  WRONG: >-
    źle zł(a|ą|ej|y) błędn* błąd błędu błędzie niepoprawn* nieprawidłow* myln* nietrafn* niewłaściw*
    niedobr* fałszyw* omyłk* błędem błędy pomyłką zł(e|ego) niewiedz* nieudan* chybion* chybi*
    kiepsk* przekręc* zająkn* zbłądzi* nieznając*
  KNOW: >-
    wie(sz|) zna(sz|) odgad* umie(sz|) potrafi* rozwiąże* pamięta(sz|) policzysz policzy rozwiąż
    wiedz(iał*|ą) znają znacie wiecie umiecie odgadn* rozwiązał* oblicz(ysz|y) znając* zgadn*
    zgaduj* zgadł*
  SUCCEED: >-
    uda udało sukces* powodzeni* powiedzie wykona(sz|) udan(y|a|e|ej|ą) trafienie trafiony poradzi*
    podoła* sprosta* zalicz(ysz|one|ony)
  FAIL: >-
    pomyl* pomyłk* myli(sz|) porażk* niepowodzeni* pudło spudłuj* skuch* skusi* wtop* zawiedzie*
    spudłow* pudłuj* potknięci* wpadk* klap(a|ę) fiask* oblej* oblew* polegn* zapomnisz omyli(sz|)
  SAYING: >-
    powie(sz|) powiecie wymieni(sz|) wymienicie poda(sz|) podacie wskażesz nazwie* przeliteruj*
    wyrecytuj* zaśpiewa* wyjaśni* przetłumacz* pokażesz dokończy* wyliczy* rozpozna*
  CHALLENGE: >-
    wymień podaj powiedz nazwij policz oblicz zaśpiewaj przeliteruj wyrecytuj rozwiąż zgadnij
    odgadnij naśladuj dokończ

  # The end of the game
  WINNING: wygr(a|ywa|ywasz|ywają|ana) zwycię*
  FIRST: pierwsz*
  LAST: ostatni*
  EXACT: dokładn*

  # Rulebooks
  PLURAL_FIELD: pól pola polach
  PAGE: strona str s
  TITLE_WORD: gr(a|y) instrukcja zasady planszow* do i ii iii iv nr pierwsza druga trzecia
  CHAPTER: >-
    FIELD gr(a|y|ę|ze) graczy osób zasady cel zawartość rekwizyty przygotowanie przebieg opis
    legenda uwag* instrukcja
  GENERAL: wygrywa zwycię* koniec kończy* miłej życzymy producent wydawc* RIVAL zajęt* stać

numbers:
  NUMBER:
    1: jed(en|na|ną|no|nego|nej|nym) jednę
    2: dw(a|ie|óch|u|oma|iema|óm|oje) obie oba
    3: trz(y|ech|ema|em) troje
    4: czter(y|ech|ema|em)
    5: pię(ć|ciu|cioma)
    6: sześ(ć|ciu|cioma)
    7: siedem siedmiu siódem(ka|kę|ce) siedm
    8: osiem ośmiu ósem(ka|kę|ce) ośm
    9: dziewię(ć|ciu) dziewiąt(ka|kę|ce)
    10: dziesię(ć|ciu) dziesiąt(ka|kę|ce)
    11: jedena(ście|stu) jedenast(ka|kę|ce)
    12: dwanaście dwunastu tuzin dwunast(ka|kę|ce)
    13: trzyna(ście|stu) trzynast(ka|kę|ce)
    14: czterna(ście|stu) czternast(ka|kę|ce)
    15: piętna(ście|stu) piętnast(ka|kę|ce)
    16: szesna(ście|stu) szesnast(ka|kę|ce)
    17: siedemna(ście|stu) siedemnast(ka|kę|ce)
    18: osiemna(ście|stu) osiemnast(ka|kę|ce)
    19: dziewiętna(ście|stu) dziewiętnast(ka|kę|ce)
    20: dwadzieścia dwudziestu dwudziest(ka|kę|ce)
    30: trzydzie(ści|stu) trzydziest(ka|kę|ce)
    40: czterdzie(ści|stu) czterdziest(ka|kę|ce)
    50: pięćdziesi(ąt|ęciu) pięćdziesiąt(ka|kę|ce)
    60: sześćdziesi(ąt|ęciu) sześćdziesiąt(ka|kę|ce)
    70: siedemdziesi(ąt|ęciu) siedemdziesiąt(ka|kę|ce)
    80: osiemdziesi(ąt|ęciu) osiemdziesiąt(ka|kę|ce)
    90: dziewięćdziesi(ąt|ęciu) dziewięćdziesiąt(ka|kę|ce)
    100: sto stu
  ORDINAL:
    1: pierwsz*
    2: drug(i|ie|iego|im|a|iej)
    3: trzeci(|e|ego|m|a|ej)
    4: czwart(y|e|ego|ym)
    5: piąt(y|e|ego|ym)
    6: szóst(y|e|ego|ym)
    7: siódm(y|e|ego|ym)
    8: ósm(y|e|ego|ym)
    9: dziewiąt(y|e|ego|ym)
    10: dziesiąt(y|e|ego|ym)
    11: jedenast(y|e|ego|ym)
    12: dwunast(y|e|ego|ym)
    13: trzynast(y|e|ego|ym)
    14: czternast(y|e|ego|ym)
    15: piętnast(y|e|ego|ym)
    16: szesnast(y|e|ego|ym)
    17: siedemnast(y|e|ego|ym)
    18: osiemnast(y|e|ego|ym)
    19: dziewiętnast(y|e|ego|ym)
    20: dwudziest(y|e|ego|ym)
    30: trzydziest(y|e|ego|ym)
    40: czterdziest(y|e|ego|ym)
    50: pięćdziesiąt(y|e|ego|ym)
    60: sześćdziesiąt(y|e|ego|ym)
    70: siedemdziesiąt(y|e|ego|ym)
    80: osiemdziesiąt(y|e|ego|ym)
    90: dziewięćdziesiąt(y|e|ego|ym)
    100: setn(y|e|ego|ym)
  TIMES:
    1: jednokrotn* jednorazow*
    2: dwukrotn* dwakroć
    3: trzykro(tn*|ć) trzechkrotn*
    4: czterokrotn*
    5: pięciokrotn*
    6: sześciokrotn*
  FACE:
    1: jedyn(k*|ce) jedynecz*
    2: dwój(k*|ce) dwójecz*
    3: trój(ka|kę|ki|ką|ce) trójecz*
    4: czwór(k*|ce) czwórecz*
    5: piąt(ka|kę|ki|ką|ce) piątecz*
    6: szóst(k*|ce) szóstecz*

# An unknown word may be a known verb in another of the forms that speak to the player.
conjugation:
  -cie: sz|
  -my: sz|
  -uj: ujesz
  -ujcie: ujesz
  -ujesz: uj
  -ować: ujesz|uj

# For names: a word's ending, and what may stand in its place in other cases.
declension:
  "-": a|u|e|y|i|em|iem|owi|ie|ów|om|ami|ach|ego|emu|m
  -a: y|i|e|ie|o|ej|ami|om|ach|
  -o: a|u|em|iem|ie|ami|
  -e: a|u|ego|emu|ym|im|ych|ów|i|ami|
  -y: ego|emu|ym|ych|a|e|ów|ami|
  -i: iego|iemu|ich|a|ie|ów|ami
  -ek: ka|ku|ki|kiem|kowi|ków
  -el: la|lu|le|lem|lowi
  -er: ra|rem|rowi|rze
  -ec: ca|cu|cem|cowi
  -iec: ca|cu|cem|cowi
  -ies: sa|su|sem|sie
  -ew: wa|wu|wem|wie
  -eł: ła|łem|łowi|le
  -ień: nia|niu|niem|niowi
  -ń: nia|niu|niem|niowi
  -ś: sia|siu|siem|siowi
  -dź: dzia|dziu|dziem|dziowi
  -ć: cia|ciu|ciem|ciowi
  -ąb: ęba|ębem|ębie|ębia
  -ąż: ęża|ężem|ężu|ężowi
  -ka: ce
  -ga: dze
  -ra: rze
  -ta: cie
  -da: dzie
  -r: rze
  -t: cie
