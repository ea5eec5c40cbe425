# The words by which English rules are read, British and American. `stem*` matches any word that
# begins so, `a(b|c)` is ab and ac, and a name in capitals includes that class.
classes:
  # Small words
  AND: and then so &
  OR: or nor /
  BUT: but because where while whereas although though since which
  IF: if should provided
  UNLESS: unless
  UNTIL: until till til pending awaiting
  NOT: not 't never cannot no without almost nearly
  TO: to onto into
  ON: on at in upon within
  BY: by for
  FROM: from
  WITH: with
  OF: of
  THAN: than
  ARTICLE: a an the this that
  PRONOUN: him her it them he she they
  YOU: >-
    you your yourself player(|s) pawn(|s) piece counter marker team detective hero traveller
    traveler person student(|s) teams yourselves u thou thee thy thine we us our ourselves ye yer ur
    competitor(|s) participant(|s) pupil(|s) contestant(|s) passenger rider applicant me my myself
    madam sir guest(|s) visitor(|s) jockey finder
  YOURS: yours theirs ours hers mine
  RIVAL: opponent(|s) rival(|s)
  FILLER: >-
    just only now immediately straight straightaway directly also exactly already yet still very
    either quickly instantly simply even finally do does did don doesn didn 'll will ca
  ADJECTIVE: >-
    next whole full following entire consecutive big small tiny giant little pink his her their own
    captured collected huge
  MODAL: must may can could need(|s) have has to allowed shall mayest mayst shalt
  NEED: need(|s|ed) require(|s|d)
  BE: is are was were be been 's 're
  HAVE: >-
    have has had haven hasn 've hold(|s|ing) own(|s) possess* carry* holder(|s) carries burdened
    wearing wears toting totin lugging bear bearest
  MEANS: >-
    mean(|s) let(|s) allow(|s) win(|s) earn(|s) give(|s) get(|s) free(|s) bring(|s) will opens
    secures entitles procures admits winneth make(|s) earning securing winning giving admitting
    merits nets bags entitling
  HERE: here
  NOTHING: nothing
  HAPPEN: happen(|s) change(|s) effect appl(y|ies)
  OTHERWISE: otherwise
  ALL: all every everyone everybody everything each whole entire
  ANY: any whichever whatever anyone
  LETTER_WORD: a i o
  ABBREVIATION: no nr sq nos fig s
  WHO: who that WHEN
  WHAT: that
  THAT: this that the
  INDEFINITE: a an
  OTHERS: others
  MINUS: minus
  PLUS: plus
  WHICHEVER: any whichever
  DOUBLE: double(|d) triple(|d) halve(|d)
  SEQUEL: next following another after
  ALSO: also too well
  SAFE: safe avoid(|s)
  SECOND: second
  WHILE: while whilst until till
  ALREADY: already
  TOO: too
  NONE: none
  MERELY: only
  UPWARDS: up upward(|s)
  ASIDE: aside sideways
  NEXT_ONE: next following coming
  GERUND: >-
    *ing
  MOVE_NOUN: move(|s) whirl
  ARRIVING: fall(|s) meet(|s) enter(|s) visit(|s) encounter(|s) stumble(|s)
  POSITION: point station
  MISSED: missed lost skipped forfeited
  HOLDER: holding carrying owners holders holder
  GIVEN_UP: returned surrendered forfeited discarded relinquished restored
  ACROSS: across over
  RESUME: resume(|s) continue(|s)
  A_GO: go goes
  DIRECTION: direction
  TO_YOU: off
  EITHER: either both

  # Things of the game
  FIELD: >-
    field(|s) space(|s) square(|s) place(|s) tile(|s) spot(|s) box(|es) circle(|s) position(|s)
    compartment(|s) sq sqs sp spc hex(|es) division(|s)
  STEP: step(|s) pace(|s) rung(|s) hop(|s) stride(|s) notch(|es) length(|s) stones stations
  NUMBERED: number numbered no nr marked (#) numbers nos s
  START: start beginning starting
  FINISH: finish
  ONE_TURN: turn round
  LAP: round
  TURN: ONE_TURN turns rounds goes
  ROLL: roll(|s) throw(|s) toss(|es)
  ATTEMPT: tr(y|ies) attempt(|s) chance(|s) shot(|s) trial(|s) stab(|s) cracks
  TIME: time(|s)
  TIMES_MARK: -x × x
  ORDINAL_MARK: -st -nd -rd -th
  FACE_MARK: -s
  DIE: die dice spinner teetotum
  PIPS: pip(|s) dot(|s)
  RESULT: number(|s) result(|s) score value
  EVEN: evens
  ODD: odds
  HIGHER: higher more above over greater better bigger larger exceeding exceeds topping
  LOWER: lower less below under fewer smaller
  EXCEPT: except
  TOKEN: token(|s) item(|s) chip(|s)
  THING: >-
    thief thieves criminal(|s) robber(|s) crook(|s) villain(|s) suspect(|s) bandit(|s) burglar(|s)
    prisoner(|s) culprit(|s) gangster(|s) key(|s) treasure(|s) gem(|s) jewel(|s) crystal(|s) loot
    stash badge(|s) medal(|s) coin(|s) sticker(|s) stamp(|s) star(|s) pearl(|s) troph(y|ies)
    relic(|s) artefact(|s) artifact(|s) belongings possessions goods booty hoard haul cargo winnings
    collection finds valuables
  GANG: gang lot
  TRACE: >-
    trace(|s) trail track(|s) *print *prints hideout description portrait photo* picture poster clue(|s)
    tip sight glimpse news word address evidence accomplice(|s)
  JAIL: jail(|s) gaol prison(|s) cell(|s) bars custody handcuffs cuffs
  PAWN: pawn(|s)
  PLAYERS: players people
  EACH: each every everyone everybody apiece per
  BOX: box contents contain* include* kit set need total altogether cut comes
  TRACK: board track
  COUNTS: consists
  PATH: >-
    path(|s|way) trail route road lane track way walkway alley(|way) footpath passage corridor
    channel spur siding byway towpath boardwalk course street
  SIDE: side pink scenic longer long winding circuitous roundabout
  DETOUR: detour* loop(|s) diversion sidetrack* bypass
  ROUND: around
  VEER: veer* branch* fork* turning
  NEXT: next
  PREVIOUS: previous preceding
  WHEN: when whenever whoever
  PART: part participate
  ARROW: arrow(|s)
  BEFORE: before
  PASS: past pass(|es) see(|s) plough(|s)
  TRYING: tr(ies|ied|ying) want(s|ed)
  AFRESH: afresh anew
  INFLECTED: (*es|*ps|*ts|*ks|*ns|*ds|*gs|*ms|*rs|*ls|*bs|*ws|*ys)
  YOUR: your our yer ur my
  SUM: total sum both
  DRAW: draw(|s) take(|s) pick(|s)
  CARD: card(|s)
  POINTS: points
  ENDS: end(|s)
  THINGS: thieves criminals robbers crooks villains bandits prisoners tokens
  PIECES: pcs pieces
  EXAMPLE: example instance
  MAY: may can cannot
  TRAPPED: cornered surrenders
  FOREIGN: eliminated disqualified
  ONE: one
  ALONG: along on
  RUIN: >-
    eat(|s) ate swallow(|s|ed) gobble(|s) wash(es|ed) destroy* break(|s) broken snap(s|ped) smash*
    shatter* burn(s|t) sink(|s) sank melt(s|ed) crumble(|s) snatch(es|ed) pinch(es|ed) confiscate*
    eaten eating nibble(|s|d) munch(|es|ed) chew(|s|ed) devour* gulp(|s|ed) gobbled crunch(|es|ed)
    crush(|es|ed) squash(|es|ed) trample(|s|d) flatten(|s|ed) crack(s|ed) tear(s) torn rip(s|ped)
    shred(s|ded) burst(|s) pop(s|ped) explode(|s|d) fizzle(s|d) rot(s|ted) rust(s|ed) wilt(s|ed)
    wither(s|ed) spoil(s|t|ed) dissolve(s|d) evaporate(s|d) expire(s|d) dies ruin(s|ed) wreck(s|ed)
    sunk drown(s|ed) burned broke swiped impound* repossess* commandeer* bur(y|ies|ied) tear
    wipe(s|d)
  LACK: lack(|s) missing lacking
  AWAY: away behind from
  WITHOUT: without
  DEPRIVE: depriv* strip(s|ped) rob(s|bed) reliev(es|ed) confiscat* revoked stripped
  POOL: pool pile bank box supply treasury stock stack reserve
  THERE: there
  EARLIER: before
  CHOICE: choosing
  # Fields that are as often things of the story.
  VAGUE: spot(|s) box(|es) circle(|s) place(|s) tile(|s) position(|s)
  SEVERAL: rolls throws tosses tries attempts chances shots several few
  # Before a letter these are items, and before a name only traces of one.
  CLUE: clue(|s) photo* picture portrait poster evidence tip
  # A letter after these is no item.
  NOT_ITEM: >-
    plan sector vitamin gate platform class grade row block room deck section zone level wing aisle
    group exit floor terminal dock bay flat apartment
  # What an item goes into, or out of, when it is "yours".
  VESSEL: >-
    collection bag(|s) pocket(|s) backpack rucksack knapsack pack satchel sack pouch purse basket
    bucket chest hoard stash pile inventory hand(|s) grasp grip clutches fingers arms herd flock pen
    net album cart wagon hold cargo kit toolbox case suitcase locker shelf team crew side keeping
    possession barn stable farm zoo ship boat belt scrapbook set tally treasury jar tin drawer
    cupboard fridge garden pond tank cage museum gallery fleet squad party ranks haul file
  BOON: >-
    prize reward gift present bounty trophy souvenir keepsake jackpot rewards owner grows richer
  PENALTY: penalty fine demotion
  MAIN: main
  FIGURE: fig figure diagram illustration

  # Verbs
  THROW: >-
    roll(|s|ed|ing) throw(|s|n|ing) threw toss(|es|ed) shake cast spin(|s) casts casting shakes
    shaking chuck(|s) rattle(|s) rattling rollin
  COME_UP: show(|s|ing) score(|s) appears appear
  THROWN_PAST: rolled thrown
  REROLL: reroll(|s) rethrow retry rerolling
  AGAIN: again
  EXTRA: extra another bonus additional free more further fresh
  REPEAT: repeat(|s)
  PLAY: play(|s|ing)
  LOSE: >-
    lose(|s) losing lost loss forfeit* cost(|s|ing) drop(|s|ped) waste(|s) mislay mislaid
    misplace(|d|s) sacrifice(|s)
  SKIP: >-
    miss(|es|ed|ing) skip(|s|ped|ping) pass forgo penalty cancel* forgone forgoes forego(|es|ne)
    ignore(|s) omit(|s|ted) waive(|s|d) void(|ed) skips skipping barred debarred excluded suspended
    excused
  WAIT: >-
    wait(|s|ing) stay(|s|ing) remain(|s) rest(|s|ing) paus(e|es) stop(|s) sit(|s|ting) stand(|s)
    delay* sleep(|s) spend(|s) freeze frozen stuck halt(|s) tarr(y|ies) linger* abide(|s) detained
    idle(|s) lodge(|s) dawdle(|s) nap(|s) snooze(|s) chill bench(ed) held confined imprisoned
    stranded becalmed grounded sidelined marooned waited hibernate(|s) doze(|s) loiter(|s) await(|s)
    shelter(|s) bide(|s)
  STUCK: trapped glued frozen jammed tangled snared pinned wedged caged bogged
  LEAVE: >-
    leave(|s) continue(|s) frees quit(|s) budge(|s) depart(|s) resume(|s) unstuck stir(|s)
    unstick(|s) unglue(|s) releases
  GO: >-
    go(|es|ing) mov(e|es|ed|ing) jump* hop(|s) leap* run(|s) walk(|s) ride(|s) fl(y|ies) climb*
    race(|s) dash* rush* zoom* travel* head(|s) hurr(y|ies) sprint* swim(|s) sail(|s) skip(|s)
    step(|s) drive(|s) teleport* speed(|s) march* follow* cross* slide(|s) swing* press(|es)
    glide(|s) gallop* skate(|s) bounce(|s) cruise(|s) paddle(|s) row(|s) cycle(|s) pedal(|s)
    stroll(|s) stride(|s) charge(|s) whizz* zip(|s) scoot(|s) soar(|s) float(|s) crawl(|s) surge(|s)
    shoot(|s) warp(|s) trot(|s) drift(|s) repair(|s) marched tiptoe(|s) steer(|s) scamper*
    scurr(y|ies) toddle(|s) waddle(|s) wander(|s) trudge(|s) hasten(|s) journey(|s) hike(|s) jog(|s)
    bound(|s) vault(|s) dive(|s) shuffle(|s) sneak(|s) creep(|s) zig* coast(|s) whoosh* blast(|s)
    rocket(|s) report(|s) skedaddle(|s) hustle(|s) scramble(|s) clamber(|s) wade(|s) ski(|s)
    sled(|s) sledge(|s) surf(|s) flit(|s) flutter(|s) gallivant(|s) amble(|s) saunter(|s) plod(|s)
    stomp(|s) canter(|s) barrel(|s) hurtle(|s) streak(|s) dart(|s) nip(|s) trek(|s) transfer(|s|red)
    relocate(|s) shift(|s|ed) nudge(|s) wriggle(|s) wiggle(|s) burrow(|s) ascend(|s) swoop(|s)
    beam(|s|ed) hightail betake(|s) hie(|s) steam(|s) bowl(|s) chug(|s) trundle(|s) sidle(|s)
    skim(|s) thunder(|s) mosey(|s) cover(|s) buzz(|es) hoof gliding chuff(|s) nip
  SEND: >-
    send* sent take(|s|n) carr(y|ies|ied) lead(|s) push* blow(|s|n) bring(|s) transport* whisk*
    lift(|s) sweep(|s) swept fling(|s) launch(|es) catapult(|s) propel(|s) tow(|s) pull(|s)
    boost(|s) fire(|s) bear(|s) admit(|s) convey(|s|ed) summon(|s|ed) ferr(y|ies|ied) escort(|s|ed)
    guide(|s|d) deliver(|s|ed) hurl(|s|ed) haul(|s|ed) hoist(|s|ed) waft(|s|ed) shunt(|s|ed)
    dispatch(|es|ed) led borne sped rowed driven flown pulled lifted towed hurried rushed propelled
    launched catapulted moved divert(|s|ed) redirect(|s|ed) ordered posted flung airlift(|s)
  ADVANCE: advanc(e|es|ed|ing) proceed(|s) progress promote(|d|s) overtake(|s) promotion
  RETREAT: >-
    return(|s|ed|ing) retreat* retrace* reverse(|s) backtrack* retire(|s) withdraw(|s) recede(|s)
    recoil(|s) degraded demoted rewind(|s) regress(|es) relegated backpedal(|s) reversing
    rebound(|s) demotion relegation withdrawn backing backs revert(|s) retracing
  FALL: >-
    fall(|s) slid(e|es|ing) slip(|s) tumble(|s) slither* sink(|s) plunge(|s) descend(|s) stumble(|s)
    skid(|s)
  FORWARD: forward(|s) ahead onward(|s) further farther fwd fw fore
  BACK: back backward(|s) bk bck setback rearward(|s) astern
  LAND: >-
    land(|s|ed|ing) stop(|s|ping) arriv(e|es|ing) reach(|es) end(|s) alight(|s) halt(|s) emerge(|s)
    resurface(|s) disembark(|s) reappear(|s) surface(|s)
  PUT: put(|s) place(|s) lay set pop placed
  ARREST: >-
    catch(|es|ing) caught arrest(|s|ed|ing) captur(e|es|ed|ing) nab(|s|bed) apprehend* seize(|s)
    nick collar(|s) handcuff cuff lock(|s) grab(|s) snare trap jail(|s) detain(|s) bust corner(|s)
    imprison(|s) busts
  GAIN: >-
    gain(|s|ed) win(|s) won collect(|s|ed) earn(|s) take(|s) claim(|s) obtain* acquire* receive(|s)
    secure(|s) bag(|s) buy(|s) bought pocket(|s) retrieve(|s) gaining winning collecting taking
    recover(|s) add(|s) pluck(|s) gather(|s) scoop(|s) unearth(|s) dig snag(|s) swipe(|s) nets
    received obtained earned claimed added accept retain(|s)
  GET: >-
    get(|s) got give(|s|n) hand(|s) award* grant(|s) offer(|s) present(s|ed) awarded bestow(|s|ed)
    entitle(|s|d) procure(|s) received granted given handed offered gifted rewarded issued presented
    bestoweth giveth entrust(|s|ed) confer(|s|red) issues giving issuing issue supplied
    furnish(|es|ed) decorated
  FIND: find(|s) found discover* keep
  CHOOSE: choose(|s) pick(|s) select
  GAINED: won gained collected
  JAILED: caught arrested captured nabbed apprehended jailed locked nicked
  ESCAPE: escap(e|es|ed|ing) flee(|s) fled bolt(s|ed) abscond*
  FREE: free freed released loose freedom bail parole pardoned acquitted
  LOST: lost gone vanish* disappear* stolen overboard goodbye farewell bye adieu kaput astray
  RELEASE: >-
    releas(e|es) free(|s|d) surrender* steal(|s) stole spring(|s) discard* relinquish* yield(|s)
    restore(|s) resign(|s) forfeited repay(|s) cede(|s|d) abandon(|s|ed) ditch(|es) dump(|s)
    jettison(|s|ed) renounce(|s) discarded
  TAKE_AWAY: remove(|s) removed erase(|s) delete(|s)
  SWAP: swap* switch* exchange* trade(|s)
  ALLOWED: allowed permitted granted
  # Who does these gets the thing; who does the next parts with it.
  TAKING: >-
    adopt* rescue(|s) save(|s) harvest* reap(|s) hook(|s) net reel(|s) haul(|s) land(|s) lasso(|es)
    rope(|s) tame(|s) recruit(|s) befriend(|s) snatch* steal(|s) pinch* nick(|s) filch* pilfer*
    loot(|s) plunder* salvage(|s) extract(|s) mine(|s) excavate(|s) uncover(|s) stow(|s) stash(|es)
    store(|s) pack(|s) load(|s) tuck(|s) stuff(|s) stick(|s) pin(|s) wear(|s) accept(|s) inherit(|s)
    purchase(|s) score(|s) fetch(|es) keeps unlock(|s) reclaim(|s) regain(|s) tackle(|s) pounce(|s)
    ambush* unmask(|s) seized snagged grabbed picked bagged secured rescued recovered retrieved
    nabbed pocketed chalk fish
  GIVING: >-
    give(|s) pay(|s) sell(|s) donate(|s) lend(|s) pawn(|s) spend(|s) feed(|s) bribe(|s) toss(|es)
    chuck(|s) squander(|s) gamble(|s) forget(|s) leave(|s) fumble(|s) spill(|s) scrap(|s) bin
    trash(|es) shed(|s) deposit(|s) unload(|s) offload(|s) owe(|s) swap(|s) trade(|s)
  REJOIN: rejoin(|s|ing)
  WANT: want(|s) wish(|es)
  TRY: try tries attempt
  BEGIN: begin(|s) restart(|s) recommence(|s)
  BECOME: become(|s) join(|s)
  KEEP: keep
  DECIDE: decide(|s) favourite favorite
  SUBTRACT: subtract(|s|ed) deduct(|s|ed) docked
  # These say nothing of the direction.
  SHOVE: knock(|s|ed) shove(|s|d) chase(|s|d) drag(|s|ged) bump(|s|ed) banish(|es|ed)
  COSTS: costs
  PAST: lost dropped mislaid missed caught won

  # Questions
  ANSWER: answer(|s|ed) reply replies
  RIGHT: right correct(|ly) true rightly truly properly accurate(|ly)
  WRONG: >-
    wrong(|ly) incorrect(|ly) mistake(|n) false errs err ignorance unable amiss falsely error
    erroneous(|ly) mistaken mistakes errors botch* bungle* muff(|s|ed) misspell* miscount* clueless
    dunno baffled fluff(|s|ed)
  KNOW: know(|s) guess(|es) solve(|s) knew knowing solved guessed remember(|s) recall(|s)
  SUCCEED: succe(ed|eds|ss|ssful) manage(|s) works managed succeeded bingo bullseye
  FAIL: >-
    fail* stumped goof* flub* flunk* blunder(|s) falter(|s) hesitate(|s) fumble(|s) forget(|s)
    flop(|s)
  SAYING: >-
    say(|s) name(|s) tell(|s) spell(|s) list(|s) recite(|s) count(|s) sing(|s) explain(|s)
    identif(y|ies) translate(|s) calculate(|s) work(|s) figure(|s) mime(|s) imitate(|s) complete(|s)
  CHALLENGE: say name spell list recite sing solve count hop balance mime imitate tell guess

  # The end of the game
  WINNING: win(|s) winner victor(|y)
  FIRST: first
  LAST: last
  EXACT: exact(|ly)

  # Rulebooks
  PLURAL_FIELD: fields spaces squares
  PAGE: page p
  TITLE_WORD: the game rules of instructions for how to play i ii iii iv
  CHAPTER: FIELD game rules players play aim object contents setup set key note(|s) instructions
  GENERAL: winner wins winning publisher copyright enjoy RIVAL occupied share

numbers:
  NUMBER:
    1: one single
    2: two
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve dozen
    13: thirteen
    14: fourteen
    15: fifteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    30: thirty
    40: forty
    50: fifty
    60: sixty
    70: seventy
    80: eighty
    90: ninety
    100: hundred
  ORDINAL:
    1: first
    2: second
    3: third
    4: fourth
    5: fifth
    6: sixth
    7: seventh
    8: eighth
    9: ninth
    10: tenth
    11: eleventh
    12: twelfth
    13: thirteenth
    14: fourteenth
    15: fifteenth
    16: sixteenth
    17: seventeenth
    18: eighteenth
    19: nineteenth
    20: twentieth
    30: thirtieth
    40: fortieth
    50: fiftieth
    60: sixtieth
    70: seventieth
    80: eightieth
    90: ninetieth
    100: hundredth
  TIMES:
    1: once
    2: twice
    3: thrice
  FACE:
    1: ones ace
    2: twos deuce
    3: threes
    4: fours
    5: fives
    6: sixes

# For names: a word's ending, and what may stand in its place.
declension:
  "-": s|es
  -s: ""
