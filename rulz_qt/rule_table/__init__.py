"""The rule table, the hand, and the bench under the table where rules are drafted and questions asked."""
