// Gives each session its cost: the program's own figure where that covers the same work, and otherwise the estimate.
import { familyFinder, type Session } from "../model/session.js";
import { type Charge, costOf, isEstimate, type OwnFigure, tokensOf, withOwnFigure } from "../model/spend.js";

function chargesOf(session: Session): Charge[] {
  return session.spend?.charges ?? [];
}

/** The family's charges that the root's figure pays for: its own up to the figure, and its children's until then. */
function coveredBy(root: Session, family: Session[]): Charge[] {
  const later = chargesOf(root).filter(({ isCovered }) => !isCovered);
  const until = Math.min(...later.map(({ at }) => at));
  return family.flatMap((one) =>
    chargesOf(one).filter(({ at, isCovered }) => (one === root ? isCovered : at <= until)),
  );
}

/** Returns each charge that a program's own figure changes, with what it becomes. */
function applyOwnFigure(root: Session, family: Session[]): [Charge, Charge][] {
  const { figure, streamed = [] } = root.spend ?? {};
  const apply = (charges: Charge[], own: OwnFigure): [Charge, Charge][] =>
    withOwnFigure(charges, own).map((changed, index) => [charges[index] ?? changed, changed]);
  const all = family.flatMap(chargesOf);
  const streamedCost = streamed.every(({ isOwnFigure }) => isOwnFigure) ? costOf(streamed) : undefined;
  if (streamedCost && !figure && chargesOf(root).length > 0)
    return apply(all, { costUsd: streamedCost, tokens: tokensOf(streamed) });
  return figure ? apply(coveredBy(root, family), figure) : [];
}

/** A program's figure includes the session's children, so it is divided among them too. */
export function withCosts(sessions: Session[]): Session[] {
  const familyOf = familyFinder(sessions);
  const roots = sessions.filter(({ parentId }) => parentId === undefined);
  const changes = new Map(roots.flatMap((root) => applyOwnFigure(root, familyOf(root.id))));
  return sessions.map((session) => {
    if (!session.spend) return session;
    const charges = chargesOf(session).map((charge) => changes.get(charge) ?? charge);
    const costUsd = costOf(charges);
    const isPartial = Boolean(session.spend.unusable) || charges.some((charge) => charge.costUsd === undefined);
    const costEstimated = costUsd === undefined ? undefined : isPartial || charges.some(isEstimate);
    return { ...session, spend: { ...session.spend, charges }, costUsd, costEstimated };
  });
}
