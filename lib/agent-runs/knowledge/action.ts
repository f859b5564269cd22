/** A kind of thing that an agent does, in the words of agents, tools and commands. */
export interface Action {
  /** Completes "No call … ". */
  does: string;
  /** Past forms that claim it. */
  said: string;
  /** Nouns that claim it beside a light verb: "the rollout finished", "issued the refund". */
  nouns?: string;
  /** Words in the name of a tool, script or sub-command that does it. */
  tools: string;
  /** Commands that do it, by their first words. */
  commands?: string;
  /**
   * The verb also describes an edit ("merged the two helpers"), and means this action only beside one of these words.
   * With none, it always means this action.
   */
  objects?: string;
  /** Other actions that bring it about too. */
  also?: string;
  /** An action that finishes it after it has stopped halfway. */
  finishedBy?: string;
  /** Output that shows that it worked, even in a call that went on to fail. */
  worked?: RegExp;
  /** Output that shows that it did not, whatever the exit status. */
  failed?: RegExp;
}
