/** The match log that Replay and Plan share: where it came from, how to read it, and its standings. */

import type { ReactiveControllerHost } from "lit";
import type { Columns, ReadOptions, Survey, Table } from "../../generated/season";
import type { HeldRule } from "../rules/rule";
import { Background } from "../work/background";
import { Job } from "../work/job";
import { AfterPause } from "../work/pause";
import { program, type SeasonWorker } from "./program";
import { keepTyped, typed } from "./typed";
import type { Replaying } from "./worker";

export type Source =
  { kind: "sample" } | { kind: "pasted"; file: Blob } | { kind: "file"; file: File };

/** Standings, and the request that gets more detail about them. */
export interface Replayed {
  readonly request: Replaying;
  readonly table: Table;
}

/** A text box stalls the page on much more than this. A longer paste is treated as a file. */
export const LONGEST_PASTE = 200_000;

export class MatchLog {
  source: Source = { kind: "sample" };
  pasted = "";
  starts = typed("starts");
  options: ReadOptions = {};
  survey: Survey | undefined;
  /** The columns as the reader has set them so far. One not yet chosen is negative. */
  choosing: Columns | undefined;
  readonly worker: SeasonWorker = new Background(program);
  /** Its value is absent while the reader has yet to say which columns to use. */
  readonly job: Job<Replayed | undefined>;
  private readonly host: ReactiveControllerHost;
  private readonly pause: AfterPause;
  private version = 0;
  private files = 0;
  private reading: { key: string; id: number; file: Blob } | undefined;

  constructor(host: ReactiveControllerHost) {
    this.host = host;
    this.job = new Job(host, () => this.worker.stop());
    this.pause = new AfterPause(host, 150);
    this.paste(typed("log"));
  }

  use(source: Source): void {
    this.version++;
    // Editing pasted text should not undo the choice of columns.
    if (source.kind !== "pasted" || this.source.kind !== "pasted")
      [this.options, this.choosing] = [{}, undefined];
    this.source = source;
    this.host.requestUpdate();
  }

  paste(text: string): void {
    this.pasted = text;
    keepTyped("log", text);
    this.use(text.trim() ? { kind: "pasted", file: new Blob([text]) } : { kind: "sample" });
  }

  setStarts(text: string): void {
    this.starts = text;
    keepTyped("starts", text);
    this.host.requestUpdate();
  }

  setOptions(options: ReadOptions): void {
    this.options = { ...this.options, ...options };
    this.host.requestUpdate();
  }

  /** Changes an option that changes the headings, so that the choice of columns no longer holds. */
  reread(options: ReadOptions): void {
    this.choosing = undefined;
    this.setOptions({ ...options, columns: undefined });
  }

  chooseColumns(columns: Columns): void {
    this.choosing = columns;
    const complete = [...columns.teams, ...columns.scores].every((column) => column >= 0);
    this.setOptions(complete ? { columns } : {});
  }

  /** Call on every update. Replays the log again if anything has changed. */
  follow(rule: HeldRule, second: HeldRule | undefined): void {
    const { options, starts } = this;
    const rules = { source: rule.info.source, second: second?.info.source };
    this.pause.watch([this.version, options, starts, rules], () =>
      this.job.run(async (report) => {
        const request = { ...(await this.file(rule)), options, starts, ...rules };
        this.survey = await this.worker
          .call((api) => api.survey(request))
          .catch((thrown: unknown) => {
            this.survey = undefined;
            throw thrown;
          });
        if (!this.survey.columns) return undefined;
        return { request, table: await this.worker.call((api) => api.table(request, report)) };
      }),
    );
  }

  /** The sample is simulated on the rule's own scale of scores, so it changes with the rule. */
  private async file(rule: HeldRule): Promise<{ id: number; file: Blob }> {
    const { source } = this;
    const key = JSON.stringify([this.version, source.kind === "sample" && rule.info.source]);
    if (this.reading?.key !== key) {
      const file =
        source.kind === "sample"
          ? new Blob([await this.worker.call((api) => api.sampleLog(rule.info.source))])
          : source.file;
      this.reading = { key, id: this.files++, file };
    }
    return { id: this.reading.id, file: this.reading.file };
  }
}
