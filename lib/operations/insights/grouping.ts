import { blend, closeness, type Sketch } from "./sketch";

/** `kept` means that it has a history of its own, such as a remedy, so it takes in new needs and merges with no group. */
export type Group = { id: string; sketch: Sketch; weight: number; kept: boolean };

/**
 * Average-linkage clustering, a need at a time: it joins the closest group that is close enough, which may then be
 * close enough to another. So two wordings that began apart come together once a third lies between them.
 */
export class Grouping {
  private readonly groups: Set<Group>;
  /** The group that took in each one that is gone. */
  readonly mergedInto = new Map<string, string>();

  constructor(groups: readonly Group[]) {
    this.groups = new Set(groups);
  }

  /** Adds a need as a group of its own, under this id, and merges. */
  add(id: string, sketch: Sketch): void {
    let group: Group = { id, sketch, weight: 1, kept: false };
    for (let other = this.closestTo(group); other; other = this.closestTo(group)) {
      this.groups.delete(other);
      const otherStays: boolean = other.kept || (!group.kept && other.weight >= group.weight);
      const [stays, goes]: [Group, Group] = otherStays ? [other, group] : [group, other];
      this.mergedInto.set(goes.id, stays.id);
      group = { ...stays, sketch: blend([group, other]), weight: group.weight + other.weight };
    }
    this.groups.add(group);
  }

  /** Where a group's members are by now. */
  homeOf(id: string): string {
    const next = this.mergedInto.get(id);
    return next ? this.homeOf(next) : id;
  }

  private closestTo({ sketch, kept, weight }: Group): Group | undefined {
    let closest: Group | undefined;
    let best = 0;
    for (const other of this.groups) {
      const score = kept || (other.kept && weight > 1) ? -1 : closeness(sketch, other.sketch);
      if (score >= best) [closest, best] = [other, score];
    }
    return closest;
  }
}
