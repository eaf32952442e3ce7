/** What a column of a guest list can hold, and how a person would call it. */
export const GUEST_FIELDS = {
  name: "Full name",
  first: "First name",
  middle: "Middle name",
  last: "Last name",
  suffix: "Suffix, such as Jr",
  party: "Party or household",
  host: "Whose guest they are",
  email: "Email",
  rsvp: "Reply",
  declined: "Has declined",
  meal: "Meal",
  diet: "Diet or allergy",
  wheelchair: "Wheelchair",
  needs: "Other needs",
  notes: "Private notes",
  tag: "Tag",
  table: "Table",
  seat: "Seat",
  count: "Number in the party",
  adults: "Number of adults",
  booking: "Order or booking",
  key: "Ticket or guest number",
  id: "Floorproof ID",
  "companion-name": "Companions: names or number",
  "companion-first": "Companion's first name",
  "companion-last": "Companion's last name",
  "companion-suffix": "Companion's suffix",
  "companion-email": "Companion's email",
  "companion-rsvp": "Companion's reply",
  "companion-meal": "Companion's meal",
  "companion-diet": "Companion's diet or allergy",
  "companion-wheelchair": "Companion's wheelchair",
  "companion-needs": "Companion's other needs",
};
export type GuestField = keyof typeof GUEST_FIELDS;

export const isGuestField = (name: string): name is GuestField => Object.hasOwn(GUEST_FIELDS, name);

/** The heading of a tag's column in a list that Floorproof wrote. */
export const TAG_PREFIX = "Tag: ";
