import { lettered } from '../../core/letters';

/** The words by which text beside the orders is judged. docs/messages.md describes them. */

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Each kind of word that could bear on the orders, as a message names it. */
export const TELLING: Readonly<Record<string, readonly string[]>> = {
  'a condition': words(`
    if unless when whenever once provided providing assuming assume suppose supposing otherwise else depending depends
    dependent contingent conditional should would could might may maybe perhaps possibly probably possible either or
    whichever whatever wherever whoever whether until till after before only except excepting apart aside besides
    barring subject pending optional optionally need needed needs necessary required afford affordable enough
    prefer preferably ideally fallback backup alternatively alternative failing fails option
    allow allows allowing permitting legal but however though although limit max`),
  'a negation': words(`
    not no nope never none nothing nobody cannot cant dont wont didnt doesnt isnt without neither nor avoid skip omit
    drop cancel cancelled canceled scrap scrub scratch strike forget forgot forgotten ignore disregard withdraw
    withdrawn retract void delete remove minus less stop abort belay leave leaving stay stays keep hold holding wait
    pause postpone delay excluding exclude rest resting idle nvm`),
  'a correction': words(`
    actually instead rather correction corrected edit change changed changes changing swap swapped switch replace
    amend amended revise revised update oops whoops mistake typo wrong error meant mean thoughts ps pps nb also too add
    plus extra another again same repeat ditto previous previously earlier likewise similarly draft provisional
    provisionally tentative preliminary tbc tbd tba thinking considering unsure undecided decide choose pick
    choice remaining remainder other others both twice double reverse reversed flip first second third fourth
    fifth phase phases op later confirm joke joking kidding still discussing final version jk example test hypothetical hypothetically`),
  'an order': words(`
    send bring attack attacks wake bomb bombing retreat advance build recruit recruits base
    bases defend defence defense hide using joins include including escort
    target via route underground hidden active inactive everywhere everything anywhere
    tank tanks para paras paratroopers airborne infantry armour armor helicopter helicopters helis choppers planes jets
    trucks troops unit units company companies stack stacks ifs mu mus half`),
};

/** Everyday words. They tell only as a command, beside one another, or with a word for the forces. */
export const EVERYDAY_VERBS = new Set(
  words(
    'go put pay use spend save want wants follow take hit pull push join try think move fly clear do get give make shift',
  ),
);
export const EVERYDAY = new Set([
  ...words('long usual case off around least most road men guys plan where while two three four five six spare'),
  ...[...EVERYDAY_VERBS].filter((verb) => !['do', 'get', 'give', 'make'].includes(verb)),
]);
export const FORCES = new Set(words('them everyone everybody anyone lot'));

/** Set phrases that mean nothing for the orders, although they hold such words. */
const SET_PHRASES = [
  "(?:let me know|tell me|shout|yell|ping me) (?:if|when|once) (?:you(?:'ve| have)? (?:get|got|received?) (?:this|these|them)|(?:anything|something)(?:'s| is) (?:unclear|amiss)|(?:there are|you have) (?:any )?(?:questions|problems))",
  'no (?:rush|hurry|worries|problem|pressure|mercy|hard feelings|pain no gain)',
  "can'?t wait",
  '(?:for|about) the (?:long )?(?:wait|delay)',
  '(?:thanks|thank you|sorry|hello|hi|me) again',
  '(?:see|talk to|speak to|catch) you later',
  '(?:hi|hello|hey|evening|morning|thanks|cheers),? guys',
  'take care',
  'nothing (?:further|else|more)$',
  '(?:(?:highest |top )?priority|most important) first',
  'first (?:orders|game|campaign|time (?:playing|here))|(?:second|third) time lucky',
  '(?<=rps? (?:left )?)(?:for|into) next (?:turn|week)',
  '^final(?=:? \\d+ ?rp)',
  'well[- ]earned rest',
  'here we go|here goes(?: nothing)?',
  'better late than never',
  'may the best \\w+ win',
  '(?:(?:could|can|would) you )?(?:please )?(?:confirm|acknowledge) receipt ?\\??',
  '(?:orders|ops)(?: \\w+){0,4} follow',
  'the following',
  'not long now|not to worry|why not|if only|what could (?:possibly )?go wrong ?\\??',
  '(?:about|high) time too',
  'you too|to you too',
  'as (?:promised|requested|follows)',
  'are (?:as )?follows?',
  'long (?:week|day|weekend)',
  "how(?:'s| is| are) (?:you|things|it going)(?: all)? ?\\?",
  '(?:those|their|his|her|enemy) (?:tanks|paras|troops|guys|men|infantry)',
];
export const IDIOMS = lettered(String.raw`(?<![\p{L}\p{N}])(?:${SET_PHRASES.join('|')})(?![\p{L}\p{N}])`, 'gi');

/** Phrases that tell, although none of their words does. */
export const TELLING_PHRASES =
  /\b(?:(?:last|next|every|each|following) (?:turn|time|week|order|orders|one|line|message|mail|post)|make (?:that|it|this)|do (?:that|it|so|this)|as well|[as][so] long as|as usual|plan [a-c]|in case|at (?:least|most)|up to|gives? (?:up|in)|to come|sit tight|your call|stands? down|in reserve|sits? (?:this |it )?out|air (?:force|support)|never mind|my bad|for now)\b/i;

/** A line of only these is a heading, or the head of a table. */
export const HEADING = new Set(
  words(
    'turn phase phases op ops operation operations order orders cost costs rp balance left total target details standing choices upkeep notes',
  ),
);

/** A line of only these may stand right beside the orders. */
export const COURTESIES = new Set(
  words(`
    hi hello hey dear good morning afternoon evening all everyone ref umpire coordinator gm thanks thank you thx ta ty
    cheers regards best kind gg gl hf glhf luck bye ok okay here go lol done end over out that's thats is it of my our
    for the sent from iphone ipad phone android please pls turn co xo hq commander team side orders order well played fun have game`),
);

/** Chat is passed over only if it shows itself as a greeting, a heading or an account by one of these. */
export const PLEASANTRY =
  /\b(?:hi|hiya|hello|hey|howdy|greetings|dear|morning|afternoon|evening|thanks?|thx|ta|cheers|regards|best|yours|sincerely|sorry|apologies|hope|hoping|luck|gg|gl|glhf|fun|great|nice|good|lovely|enjoy(?:ed|ing)?|well (?:played|done|fought)|congrat\w+|looking forward|look forward|see you|talk soon|speak soon|let me know|take care|happy|merry|welcome|here|below|above|herewith|orders|turn|week|round|sent (?:from|via|with|using)|get outlook|today at|yesterday at|rps?|total|balance|commander|comrades?|glory|victory|onwards?|bye|lol|receipt|unclear|amiss|questions|done|that'?s (?:it|us|me|all)|servant|wishes|weekend|ha(?:ha)+)\b/i;

/** Words before a verb that add nothing to it. */
export const FILLERS = new Set(
  words(`
    i we i'll we'll ill i'd we'd i'm we're will shall am are going gonna would like want to please pls ok okay so and
    then next finally lastly now a an the do launch conduct mount make run perform execute carry out call in start
    begin open finish end with let's lets hereby last afterwards is by have get hi hey morning evening collect take just`),
);

export const FILLER_PHRASES = [
  'after that',
  'followed by',
  'go on the',
  'last of all',
  'units to',
  'mus to',
  'first of all',
  'move is',
].map(words);
