// Self-play, and the gradient of its temporal-difference errors, for any game.
// selfplay.py gives the sizes and the slots' names.
#include <math.h>
#include <stdint.h>
#include <string.h>

enum { MOST_SEATS = 6, MOST_MOVES = 64, MOST_TURNS = 200, INPUTS = PLANES * 64, REST = OUTPUTS - 1 };
enum { SOLVED = 6, ONE = 512 };  // the first layer is summed in integers, with this for 1
#define EACH(at, count) for (int at = 0; at < (count); at++)

typedef struct { int64_t at[SLOTS]; } Position;
// Each bias comes after the layer's last input.
typedef struct { float first[INPUTS + 1][WIDE], second[WIDE + 1][NARROW], third[OUTPUTS][NARROW + 1]; } Model;
typedef struct { _Alignas(64) int16_t first[INPUTS + 1][WIDE]; const Model *model; } Net;
typedef struct { float at[OUTPUTS]; } Outputs;

typedef struct {
    void (*begin)(Position *);
    int64_t (*moves)(Position *, int64_t *found, int64_t most);
    void (*play)(Position *, int64_t move);
    void (*refill)(Position *);
    double (*observe)(Position *, int64_t seat, uint64_t *planes);  // returns what is banked
    double (*stake)(Position *, int64_t seat);
    void (*outcome)(Position *, int64_t seat, float *outputs);
    double (*rule_of_thumb)(Position *, int64_t move);
} Game;

typedef struct { double trace, noise, slips, strangers, paired, gap_weight, sparsity; } Settings;

// The net's opinion of one move, with all that its gradient needs.
typedef struct {
    uint64_t planes[PLANES];
    int16_t wide[WIDE];
    float narrow[NARROW], stake;
    Outputs outputs;
    int64_t move;
    int final;
} Opinion;

// A sum over the inputs that are on. Successive positions of a seat differ in few, so only those are visited.
typedef struct { _Alignas(64) int16_t sums[WIDE]; uint64_t planes[PLANES]; } Seen;
typedef struct { _Alignas(64) float sums[WIDE]; uint64_t planes[PLANES]; } Blame;

typedef struct {
    int seat, paired;
    Opinion chosen, other;
    Outputs best, after_other;  // in points, as are all targets
} Turn;

static Game game;
static Settings settings;
static Net own_net, rival_net, *nets[MOST_SEATS];
static Seen seen[MOST_SEATS];
static Blame blamed[MOST_SEATS];
static float noise[MOST_SEATS];
static int stranger[MOST_SEATS];
static uint64_t round_seed;

static uint64_t mixed(uint64_t x) {  // SplitMix64
    x += 0x9E3779B97F4A7C15;
    x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
    x = (x ^ x >> 27) * 0x94D049BB133111EB;
    return x ^ x >> 31;
}

// Uniform in [0, 1) and fixed for the round, so that two lines of play that are compared have the same luck.
enum { FOR_NOISE, FOR_SLIP, FOR_MOVE, FOR_STRANGER, FOR_PAIR, FOR_OTHER };
static float lot(int purpose, uint64_t a, uint64_t b) {
    return (mixed(round_seed ^ mixed(a << 8 | purpose) ^ b * 0x2545F4914F6CDD1D) >> 40) / 16777216.0f;
}

static float total(Outputs outputs) {
    float sum = 0;
    EACH(at, OUTPUTS) sum += outputs.at[at];
    return sum;
}

static Outputs times(Outputs outputs, float factor) {
    EACH(at, OUTPUTS) outputs.at[at] *= factor;
    return outputs;
}

static Outputs result(Position *p, int seat) {
    Outputs outputs;
    game.outcome(p, seat, outputs.at);
    return times(outputs, game.stake(p, seat));
}

// Appends the places of the bits, eight at a time, since a loop of unknown length is mispredicted.
static inline int list_bits(uint64_t bits, int start, int *places, int count) {
    int end = count + __builtin_popcountll(bits);
    do EACH(_, 8) places[count++] = start + __builtin_ctzll(bits | 1ull << 63), bits &= bits - 1;
    while (bits);
    return end;
}

// Lists the inputs that differ, and brings `before` up to date.
static inline int changes(uint64_t *before, const uint64_t *planes, int *rows) {
    int count = 0;
    EACH(at, PLANES) count = list_bits(planes[at] ^ before[at], 64 * at, rows, count), before[at] = planes[at];
    return count;
}

static inline int16_t sign_of(const uint64_t *planes, int row) { return 2 * (planes[row >> 6] >> (row & 63) & 1) - 1; }

typedef float Floats __attribute__((vector_size(64), aligned(4), may_alias));
typedef int16_t Shorts __attribute__((vector_size(64), aligned(2), may_alias));
typedef int8_t Bytes __attribute__((vector_size(32)));

static inline int active_units(const int16_t *wide, int *units) {
    int count = 0;
    EACH(block, WIDE / 64) {
        union { Bytes halves[2]; uint64_t words[8]; } on;
        uint64_t bits = 0;
        EACH(half, 2) on.halves[half] = __builtin_convertvector(((Shorts *)wide)[2 * block + half] > 0, Bytes) & 1;
        EACH(word, 8) bits |= on.words[word] * 0x0102040810204080 >> 56 << 8 * word;  // a bit for each byte
        count = list_bits(bits, 64 * block, units, count);
    }
    return count;
}

static void forward(const Net *net, Seen *running, Opinion *opinion) {
    const Model *model = net->model;
    int rows[INPUTS + 8], active[WIDE + 8], count = changes(running->planes, opinion->planes, rows);
    Shorts sums[WIDE / 32];
    EACH(part, WIDE / 32) sums[part] = ((Shorts *)running->sums)[part];
    EACH(at, count) EACH(part, WIDE / 32)
        sums[part] += sign_of(opinion->planes, rows[at]) * ((Shorts *)net->first[rows[at]])[part];
    EACH(part, WIDE / 32) ((Shorts *)opinion->wide)[part] = ((Shorts *)running->sums)[part] = sums[part];
    Floats narrow[NARROW / 16] = {0};
    count = active_units(running->sums, active);
    EACH(at, count) EACH(part, NARROW / 16)
        narrow[part] += (float)running->sums[active[at]] * ((Floats *)model->second[active[at]])[part];
    EACH(unit, NARROW) opinion->narrow[unit] = fmaxf(((float *)narrow)[unit] / ONE + model->second[WIDE][unit], 0);
    EACH(output, OUTPUTS) {
        float raw = model->third[output][NARROW];
        EACH(unit, NARROW) raw += model->third[output][unit] * opinion->narrow[unit];
        opinion->outputs.at[output] = output == REST ? raw : raw / sqrtf(1 + raw * raw);
    }
}

// An input's gradient is the blame gathered while it was on: the running sum as it goes off, less as it came on.
static void share_blame(Model *slope, Blame *running, const uint64_t *planes) {
    int rows[INPUTS + 8], count = changes(running->planes, planes, rows);
    Floats sums[WIDE / 16];
    EACH(part, WIDE / 16) sums[part] = ((Floats *)running->sums)[part];
    EACH(at, count) {
        float sign = sign_of(planes, rows[at]);
        Floats *row = (Floats *)slope->first[rows[at]];
        EACH(part, WIDE / 16) row[part] -= sign * sums[part];
    }
}

// Moves are chosen by the outputs' sum, so its error counts besides each output's own, and so does `gap`.
static void backward(const Model *model, Model *slope, int seat, const Opinion *opinion, Outputs errors, float gap) {
    if (opinion->final) return;
    float common = total(errors) / 2 + gap, narrow[NARROW] = {0};
    EACH(output, OUTPUTS) {
        float value = opinion->outputs.at[output], error = errors.at[output] + common;
        // Less than the true derivative's damping, so that a saturated output can recover.
        if (output != REST) error *= 1 - 0.9f * value * value;
        slope->third[output][NARROW] += error;
        EACH(unit, NARROW) slope->third[output][unit] += error * opinion->narrow[unit];
        EACH(unit, NARROW) narrow[unit] += opinion->narrow[unit] > 0 ? error * model->third[output][unit] : 0;
    }
    EACH(unit, NARROW) slope->second[WIDE][unit] += narrow[unit];
    share_blame(slope, &blamed[seat], opinion->planes);
    int active[WIDE + 8], count = active_units(opinion->wide, active);
    EACH(at, count) {
        int source = active[at];
        float blame = settings.sparsity;
        EACH(unit, NARROW) blame += narrow[unit] * model->second[source][unit];
        EACH(part, NARROW / 16)
            ((Floats *)slope->second[source])[part] += ((Floats *)narrow)[part] * (opinion->wide[source] / (float)ONE);
        blamed[seat].sums[source] += blame;
    }
}

// Every input goes off, and the bias gets all the blame.
static void finish_slope(Model *slope) {
    static const uint64_t none[PLANES];
    EACH(seat, MOST_SEATS) {
        share_blame(slope, &blamed[seat], none);
        EACH(unit, WIDE) slope->first[INPUTS][unit] += blamed[seat].sums[unit];
    }
    memset(blamed, 0, sizeof blamed);
}

static void round_off(const Model *model, Net *net) {
    EACH(row, INPUTS + 1) EACH(unit, WIDE) net->first[row][unit] = (int)rintf(ONE * model->first[row][unit]);
    net->model = model;
}

// Seat 0's result and the best move, when two seats can see everything.
static float solve(Position *p, float alpha, float beta, int64_t *best) {
    if (!p->at[LEFT]) return total(result(p, 0));
    int64_t moves[MOST_MOVES], reply;
    int ours = !p->at[TURN], count = game.moves(p, moves, MOST_MOVES);
    for (int at = 0; at < count && alpha < beta; at++) {
        Position after = *p;
        game.play(&after, moves[at]);
        float value = solve(&after, alpha, beta, &reply);
        if (ours ? value > alpha : value < beta) *(ours ? &alpha : &beta) = value, *best = moves[at];
    }
    return ours ? alpha : beta;
}

static void judge(Position *p, int64_t move, Opinion *opinion) {
    int seat = p->at[TURN];
    Position after = *p;
    game.play(&after, move);
    opinion->move = move, opinion->stake = game.stake(&after, seat), opinion->final = !after.at[LEFT];
    if (opinion->final) return game.outcome(&after, seat, opinion->outputs.at);
    float banked = game.observe(&after, seat, opinion->planes);
    forward(nets[seat], &seen[seat], opinion);
    opinion->outputs.at[REST] += banked;
}

// Makes a move, and fills in `turn` if `watched` and the net chose it. Returns whether it did.
static int take_turn(Position *p, int watched, int pairing, Turn *turn) {
    static Opinion opinions[MOST_MOVES];
    int64_t moves[MOST_MOVES], move = 0;
    int seat = p->at[TURN], solved = p->at[SEATS] == 2 && p->at[LEFT] <= SOLVED, by_net = !solved && !stranger[seat];
    int count = game.moves(p, moves, MOST_MOVES), best = 0, chosen = 0, other = -1;
    uint64_t moment = 8 * p->at[LEFT] + seat;
    if (solved) {
        solve(p, -999, 999, &move);
    } else if (count == 1 && !(watched && by_net)) {
        move = moves[0];
    } else {
        float spread = noise[seat] && lot(FOR_SLIP, moment, 0) < settings.slips ? 99 : noise[seat];
        float values[MOST_MOVES], top = -1e9;
        EACH(at, count) {
            if (by_net) judge(p, moves[at], &opinions[at]);
            values[at] = by_net ? total(opinions[at].outputs) : game.rule_of_thumb(p, moves[at]);
            float liking = values[at] + spread * lot(FOR_MOVE, moment, moves[at]);
            if (values[at] > values[best]) best = at;
            if (liking > top) top = liking, chosen = at;
        }
        move = moves[chosen], top = -1e9;
        if (pairing && lot(FOR_PAIR, moment, 0) < settings.paired) EACH(at, count) {
            float odds = lot(FOR_OTHER, moment, moves[at]), liking = values[at] + settings.noise * odds / (1.02f - odds);
            if (values[at] != values[chosen] && liking > top) top = liking, other = at;
        }
    }
    game.play(p, move), game.refill(p);
    if (!watched || !by_net) return 0;
    turn->seat = seat, turn->best = times(opinions[best].outputs, opinions[best].stake);
    if (pairing) turn->chosen = opinions[chosen];
    if ((turn->paired = other >= 0)) turn->other = opinions[other];
    return 1;
}

// What a seat expects at its next turn after a move that it did not make.
static Outputs instead(Position p, int64_t move) {
    int seat = p.at[TURN];
    Turn next;
    game.play(&p, move), game.refill(&p);
    while (p.at[LEFT]) if (take_turn(&p, p.at[TURN] == seat, 0, &next)) return next.best;
    return result(&p, seat);
}

static Outputs errors_of(const Opinion *opinion, Outputs target) {
    EACH(at, OUTPUTS) target.at[at] = opinion->outputs.at[at] - target.at[at] / opinion->stake;
    return target;
}

static void learn(const Model *model, Model *slope, Position *end, Turn *turns, int count) {
    EACH(seat, end->at[SEATS]) {
        Outputs target = result(end, seat), after = target;
        for (Turn *turn = turns + count - 1; turn >= turns; turn--) if (turn->seat == seat) {
            Outputs errors = errors_of(&turn->chosen, target);
            float gap = 0;
            if (turn->paired) {
                // Both moves met the same cards, so most of the luck cancels out of the gap between them.
                Outputs others = errors_of(&turn->other, turn->after_other);
                gap = settings.gap_weight * (total(errors_of(&turn->chosen, after)) - total(others));
                backward(model, slope, seat, &turn->other, others, -gap);
            }
            backward(model, slope, seat, &turn->chosen, errors, gap);
            // Aiming at the best move's value keeps a seat's own experiments out of its targets.
            EACH(at, OUTPUTS) target.at[at] = turn->best.at[at] - settings.trace * errors.at[at] * turn->chosen.stake;
            after = turn->best;
        }
    }
}

// Plays rounds at tables drawn from `tables`, which are undealt. With a `rival`, each deal is played once with
// the model on each side in turn. `results` gets that side's outputs. The gradient is added to `slope`, if any.
void self_play(const Game *rules, const Settings *chosen, const Model *model, const Model *rival, Model *slope,
               const Position *tables, int64_t table_count, int64_t rounds, uint64_t seed, Outputs *results) {
    static Turn turns[MOST_TURNS];
    game = *rules, settings = *chosen;
    round_off(model, &own_net);
    if (rival) round_off(rival, &rival_net);
    int side = 0;
    EACH(round, rounds) {
        if (!side) round_seed = mixed(mixed(seed) + round);
        Position p = tables[round_seed % table_count];
        EACH(place, p.at[STOCK]) {
            int64_t *cards = p.at + ORDER, other = mixed(round_seed + place) % (place + 1), card = cards[place];
            cards[place] = cards[other], cards[other] = card;
        }
        game.begin(&p);
        EACH(seat, p.at[SEATS]) {
            int own = !rival || seat % p.at[SIDES] == side;
            float care = lot(FOR_NOISE, seat, 0);
            nets[seat] = own ? &own_net : &rival_net;
            noise[seat] = own && slope ? settings.noise * care * care : 0;
            stranger[seat] = !rival && lot(FOR_STRANGER, seat, 0) < settings.strangers;
            memset(seen[seat].planes, 0, sizeof seen[seat].planes);
            memcpy(seen[seat].sums, nets[seat]->first[INPUTS], sizeof seen[seat].sums);
        }
        int count = 0;
        while (p.at[LEFT]) {
            Position before = p;
            Turn *turn = &turns[count];
            int learning = slope && nets[p.at[TURN]] == &own_net && count < MOST_TURNS - 1;
            if (!take_turn(&p, learning, learning, turn)) continue;
            if (turn->paired) turn->after_other = instead(before, turn->other.move);
            count++;
        }
        results[round] = result(&p, side);
        if (rival) side = (side + 1) % p.at[SIDES];
        if (slope) learn(model, slope, &p, turns, count);
    }
    if (slope) finish_slope(slope);
}
