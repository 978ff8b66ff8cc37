/* Induction modulo the period, for the arguments that go through the residue classes one by one.
 *
 * The step assumes the claim for all smaller heaps. A sure option is one that every heap of the
 * class has, and a possible option is one that some heap of the class may have. The step holds if
 * the sure options have every value below the claimed one, and no possible option has the claimed
 * value. */
#pragma once

#include "game/mex.h"
#include "proof/argument.h"

/* The work is the square of the period. */
enum { LONGEST_INDUCTION_PERIOD = 8192 };

/* The induction step for all heaps past the table, a class at a time. */
typedef struct {
    const Sequence *table;
    Value *values;                     /* the claimed value of each class */
    Value value;                       /* the claimed value of the present class */
    Mex sure;                          /* the values of the sure options */
    bool broken;                       /* the step fails for some class */
    uint64_t largest_used, takes_used; /* for Proof.take and Proof.takes_used */
} Induction;

Induction induction_start(Periodicity claim, const Sequence *table);

/* For each class, call induction_begin_class, add the sure and the possible options, and call
 * induction_end_class. */
void induction_begin_class(Induction *induction, uint64_t residue);
void induction_add_sure(Induction *induction, Value option, uint64_t take);
void induction_add_possible(Induction *induction, Value option);
void induction_end_class(Induction *induction);

/* Frees the induction, and answers as Argument.holds does. */
bool induction_conclude(Induction *induction, Proof *claim);

/* The next two functions serve as members of an Argument. */
ClaimSearch induction_where_to_seek(const ProofFacts *facts, uint64_t count);
void induction_name(const Proof *proof, Text *text);

/* Tells the induction, up to the sentence on the possible options. */
void induction_tell(ProofContext context, Text *text);

/* What no possible option does, for that sentence: "keeps the value". */
const char *induction_ruled_out(ProofContext context);
