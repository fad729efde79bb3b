// What the three pages are drawn from, as hearts_edu/rooms/updates.py sends it.

import type { ComponentType } from "preact";
import type { BySeat, Seat } from "../table/scene";
import type { RuleValues } from "../ui/house_rules";
import type { RoomLine } from "./line";

export interface RoomSettings {
  title: string;
  kind: string;
  advanced: boolean;
  rules: RuleValues;
  bots: string;
  clock: number;
  hints: boolean;
  rated: boolean;
  choose_seats: boolean;
  same_deals: boolean;
  stand_in: boolean;
  locked: boolean;
  held: boolean;
}

export type OwnTable = { id: number; number: number; rated: boolean; begun: boolean; over: boolean; fixed: boolean };

export interface RoomState {
  /** `about` is the house rules in words. */
  room: RoomSettings & { code: string; about: string };
  me: { id: number; name: string; table: OwnTable | null } | null;
  /** Each activity's own state, by its name. */
  activities: Record<string, unknown>;
}

/** Phones are sent no `here`, `standIn`, or word of the play. */
export interface ListedTable extends OwnTable {
  seats: { seat: Seat; id: number | null; name: string | null; here?: boolean; standIn?: boolean }[];
  stage?: string;
  between?: boolean;
  totals?: BySeat<number> | null;
  winners?: Seat[];
}
export type ListedPerson = { id: number; name: string; here: boolean; table: number | null };
export type LobbyState = { people: ListedPerson[]; tables: ListedTable[] };
export type Invitation = { joinLink: string; qr: string };

export type SectionProps = { state: RoomState; line: RoomLine };
/** An activity's part of a page. It draws nothing while it has nothing to show. */
export type Section = ComponentType<SectionProps>;

export const isTakenOver = ({ activities }: RoomState) =>
  Object.values(activities).some((each) => (each as { takesOver?: boolean }).takesOver);

/** A workshop gives each learner a table of their own, and shows their progress itself. */
export const isListed = ({ fixed, seats }: ListedTable) => !fixed || seats.filter(({ id }) => id !== null).length > 1;
