"""The transportation problem between a few classes, by shortest augmenting paths.

It is a matching's likeness in which only the size of each class counts, and half pairs are allowed.
"""

from collections import Counter
from collections.abc import Mapping, Sequence


class Transport:
    """Each class sends as much as its size, and receives as much.

    `prices` are a guess at the duals: a good one saves time, and any gives a cheapest plan.
    """

    def __init__(
        self, sizes: Sequence[int], costs: Sequence[Mapping[int, int]], prices: Sequence[int]
    ) -> None:
        self._costs = costs
        self._unsent, self._room = list(sizes), list(sizes)
        # No route ever costs less than the prices of its ends, and one in use costs just that.
        self._receiver_price = list(prices)
        self._sender_price = [
            min((cost - prices[to] for to, cost in row.items()), default=0) for row in costs
        ]
        self._received: list[Counter[int]] = [Counter() for _ in sizes]
        for sender in sorted(range(len(sizes)), key=sizes.__getitem__, reverse=True):
            while self._unsent[sender] and self._send_from(sender):
                pass

    def dual(self, one: int) -> int:
        """With symmetric costs, the duals of two classes never add up to more than their cost."""
        return (self._sender_price[one] + self._receiver_price[one]) // 2

    def pairs(self, one: int, other: int) -> int:
        """How many whole pairs the cheapest plan makes between two classes, or within one."""
        both_ways = self._received[one][other] + self._received[other][one]
        return both_ways // (4 if one == other else 2)

    def _send_from(self, source: int) -> bool:
        """Dijkstra's search, to the nearest class with room. False if there is none."""
        senders, receivers = {source: 0}, {}
        nearest: dict[int, int] = {}
        sent_by: dict[int, int] = {}
        turned_away_by: dict[int, int] = {}
        fresh = [source]
        while True:
            for sender in fresh:
                start = senders[sender] - self._sender_price[sender]
                for receiver, cost in self._costs[sender].items():
                    if receiver not in receivers:
                        distance = start + cost - self._receiver_price[receiver]
                        if receiver not in nearest or distance < nearest[receiver]:
                            nearest[receiver], sent_by[receiver] = distance, sender
            if not nearest:
                return False
            last = min(nearest, key=nearest.__getitem__)
            length = receivers[last] = nearest.pop(last)
            if self._room[last]:
                break
            fresh = [each for each, amount in self._received[last].items() if amount and each not in senders]
            for sender in fresh:
                senders[sender], turned_away_by[sender] = length, last

        for sender, distance in senders.items():
            self._sender_price[sender] += length - distance
        for receiver, distance in receivers.items():
            self._receiver_price[receiver] -= length - distance
        more, less = [(sent_by[last], last)], []
        while (sender := more[-1][0]) != source:
            receiver = turned_away_by[sender]
            less.append((sender, receiver))
            more.append((sent_by[receiver], receiver))
        amount = min(self._unsent[source], self._room[last], *(self._received[to][by] for by, to in less))
        self._unsent[source] -= amount
        self._room[last] -= amount
        for routes, change in ((more, amount), (less, -amount)):
            for sender, receiver in routes:
                self._received[receiver][sender] += change
        return True
