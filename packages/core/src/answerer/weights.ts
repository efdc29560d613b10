/** Every number that the ranking and its judgement depend on. eval/ask.test.ts measures what a change does. */

/** How strongly a passage has a term, by where and how it has it. One use in a passage of usual length is about 1. */
export const STRENGTH = {
  /** From here up a passage holds the term. Below, it is only near. */
  held: 0.6,
  title: 1.25,
  example: 0.8,
  /** A similar word, or all the words of a phrase apart. */
  similar: 0.68,
  related: 0.3,
  /** A phrase that answers a topic. */
  said: 0.95,
  /** What a topic gains by each further sign, and in its usual file. */
  furtherSign: 0.2,
  usualFile: 0.1,
  /** The length in words at which one use of a word has fallen to 0.9, from 1.17 in the shortest passage. */
  longPassage: 80,
};

/** What each thing counts for in a passage's score. */
export const WEIGHT = {
  name: 1.25,
  noun: 1,
  verb: 0.8,
  light: 0.35,
  topic: 1.15,
  detail: 0.6,
  /** Nearness by fields of related words. */
  fields: 1.8,
  /** One sentence of it has several of the terms. */
  together: 0.3,
  /** It opens the profile, and the question is one that an opening answers. */
  opening: 1.2,
  /** It opens a section whose heading is all that was asked about. */
  opens: 0.25,
  /** It has a word in the very form that was asked, and not only its stem. */
  exact: 0.15,
  /** In a follow-up, it is the very passage that was shown. */
  shown: 0.1,
};

/** Where the judgement of an answer changes. */
export const LIMIT = {
  /** The least score worth showing for a question with one subject. A longer question needs more. */
  worthShowing: 0.7,
  /** The share of the subject that makes a passage worth showing. */
  mostOfIt: 0.5,
  /** The nearness by fields at which a passage is on the subject, whatever its words. */
  onSubject: 0.25,
  /** At which it is worth showing with none of the question's terms, and has a lone word in the sense that was meant. */
  wellOnSubject: 0.42,
  /** At which it can answer without one of the question's words. */
  plainlyOnSubject: 0.7,
  /** Beyond which it adds nothing, or a wordy question's fields would outweigh its terms. */
  nearest: 1.2,
  /** The share of the best score from which another passage ties with it, and from which it is nearly as good. */
  tie: 0.9,
  rival: 0.75,
  /** The share of the best score that a further passage needs to be offered as related. */
  related: 0.45,
};

/** How fields of related words are weighed. A telling word of the question counts 1. */
export const FIELDS = {
  lightWord: 0.45,
  phrase: 1.6,
  inNotes: 0.7,
  /** The power by which a word counts less for being in several fields. */
  sharing: 0.5,
  /** How many rare words of a field take a passage halfway to being wholly about it. */
  halfway: 2,
};
