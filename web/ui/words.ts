// Small pieces of English that pages share.

export const SEAT_NAMES = { N: "North", E: "East", S: "South", W: "West" };

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
