/**
 * Who may use what. It is written apart from the contracts and the pages, so that opening either to another role
 * takes a second, deliberate edit.
 */
export const ROUTE_ACCESS: Record<string, string> = {
  anyone: `
    GET POST /api/auth/{action}
    GET POST /api/auth/{action}/{provider}
    GET /api/health
    GET /api/v1/chat-frame
    GET /api/v1/currencies
    GET /api/v1/openapi.json
    GET /api/v1/payments/return
    GET /api/v1/product-photos/{id}
    POST /api/v1/reopen
    POST /api/v1/reopen/code
    GET /api/v1/shop
    POST /api/v1/staff/password
    POST /api/v1/staff/password-links
    POST /api/v1/staff/password-links/check
    POST /api/v1/staff/second-factor
    GET /api/v1/widget
    POST /api/v1/widget/customers
    POST /api/webhooks/store
    POST /api/webhooks/stripe
    GET POST /api/webhooks/whatsapp`,
  "stranger buyer": "POST /api/v1/conversations",
  buyer: `
    POST /api/v1/conversations/{id}/attachments
    GET /api/v1/conversations/{id}/attachments/{attachmentId}
    GET /api/v1/conversations/{id}/events
    POST /api/v1/conversations/{id}/messages
    POST /api/v1/conversations/{id}/ratings
    POST /api/v1/conversations/{id}/read
    DELETE /api/v1/session
    PUT /api/v1/widget/customers`,
  "agent ops admin": `
    GET /api/v1/ops/account
    GET POST /api/v1/ops/account/keys
    DELETE /api/v1/ops/account/keys/{id}
    PUT /api/v1/ops/account/password
    PUT /api/v1/ops/account/second-factor
    POST /api/v1/ops/account/second-factor/enrolment
    POST /api/v1/ops/account/second-factor/recovery-codes
    POST /api/v1/ops/account/second-factor/removal
    DELETE /api/v1/ops/account/sessions
    POST /api/v1/ops/checks
    GET /api/v1/ops/checks/marks
    GET /api/v1/ops/checks/subjects
    GET /api/v1/ops/live
    GET /api/v1/ops/settings/{key}
    GET /api/v1/ops/store`,
  "agent admin": `
    GET /api/v1/ops/attachments/{id}
    GET /api/v1/ops/buyers
    GET POST /api/v1/ops/cases
    POST /api/v1/ops/cases/bulk
    GET /api/v1/ops/cases/counts
    GET /api/v1/ops/cases/options
    GET PATCH /api/v1/ops/cases/{id}
    POST /api/v1/ops/cases/{id}/assign
    POST /api/v1/ops/cases/{id}/attachments
    POST /api/v1/ops/cases/{id}/claim
    GET /api/v1/ops/cases/{id}/context
    GET /api/v1/ops/cases/{id}/events
    POST /api/v1/ops/cases/{id}/hand-back
    POST /api/v1/ops/cases/{id}/messages
    POST /api/v1/ops/cases/{id}/pause
    POST /api/v1/ops/cases/{id}/presence
    POST /api/v1/ops/cases/{id}/reopen
    POST /api/v1/ops/cases/{id}/resolve
    POST /api/v1/ops/cases/{id}/suggestions
    POST /api/v1/ops/cases/{id}/snooze
    GET /api/v1/ops/cases/{id}/whatsapp
    GET POST /api/v1/ops/cases/{id}/whatsapp/templates
    GET /api/v1/ops/catalog/variants
    GET /api/v1/ops/orders
    POST /api/v1/ops/orders/bulk
    GET /api/v1/ops/orders/counts
    GET /api/v1/ops/orders/export
    GET /api/v1/ops/orders/{id}
    POST /api/v1/ops/orders/{id}/accept
    POST /api/v1/ops/orders/{id}/address
    POST /api/v1/ops/orders/{id}/cancel
    POST /api/v1/ops/orders/{id}/decline
    POST /api/v1/ops/store/changes/{id}/approve
    POST /api/v1/ops/store/changes/{id}/decline
    POST /api/v1/ops/orders/{id}/deliver
    POST /api/v1/ops/orders/{id}/payments
    POST /api/v1/ops/orders/{id}/refunds
    POST /api/v1/ops/orders/{id}/refunds/price
    POST /api/v1/ops/orders/{id}/refusals
    POST /api/v1/ops/orders/{id}/returns
    POST /api/v1/ops/orders/{id}/ship
    POST /api/v1/ops/orders/{id}/edits
    POST /api/v1/ops/orders/{id}/edits/price
    POST /api/v1/ops/orders/{id}/exchanges
    POST /api/v1/ops/orders/{id}/exchanges/price
    GET /api/v1/ops/orders/{id}/variants
    GET /api/v1/ops/exchanges
    POST /api/v1/ops/exchanges/{id}/approve
    POST /api/v1/ops/exchanges/{id}/receive
    POST /api/v1/ops/exchanges/{id}/reject
    POST /api/v1/ops/exchanges/{id}/ship
    GET /api/v1/ops/refunds
    POST /api/v1/ops/refunds/{id}/approve
    POST /api/v1/ops/refunds/{id}/paid
    POST /api/v1/ops/refunds/{id}/reject
    GET POST /api/v1/ops/saved-replies
    DELETE PATCH PUT /api/v1/ops/saved-replies/{id}`,
  "ops admin": `
    GET /api/v1/ops/actions
    GET /api/v1/ops/conversations/{id}/replay
    GET /api/v1/ops/conversations/{id}/replay/file
    GET /api/v1/ops/conversations/{id}/trace
    GET /api/v1/ops/goals
    GET /api/v1/ops/health
    GET /api/v1/ops/insights/gaps
    GET /api/v1/ops/insights/gaps/{id}
    GET /api/v1/ops/metrics
    GET /api/v1/ops/outbox
    POST /api/v1/ops/outbox/{id}/retry
    GET /api/v1/ops/reports/{measure}
    GET /api/v1/ops/reports/{measure}/export
    GET /api/v1/ops/reports/{measure}/rows
    PATCH /api/v1/ops/settings/{key}
    GET /api/v1/ops/traces
    POST /api/v1/ops/traces/lookups`,
  admin: `
    GET POST /api/v1/ops/articles
    DELETE PATCH PUT /api/v1/ops/articles/{id}
    GET /api/v1/ops/audit
    GET /api/v1/ops/audit/actions
    POST /api/v1/ops/buyers/{id}/erasure
    GET /api/v1/ops/buyers/{id}/export
    DELETE PUT /api/v1/ops/buyers/{id}/legal-hold
    POST /api/v1/ops/buyers/{id}/reveals
    POST /api/v1/ops/cases/{id}/hold
    POST /api/v1/ops/cases/{id}/release
    GET /api/v1/ops/catalog/export
    GET POST /api/v1/ops/catalog/imports
    GET POST /api/v1/ops/catalog/products
    DELETE GET PATCH PUT /api/v1/ops/catalog/products/{id}
    PATCH /api/v1/ops/catalog/variants/{id}
    POST /api/v1/ops/conversations/{id}/reveals
    POST /api/v1/ops/history/imports
    PATCH /api/v1/ops/insights/gaps/{id}
    POST /api/v1/ops/insights/gaps/{id}/remedies
    GET /api/v1/ops/mail
    GET /api/v1/ops/notifications/deliveries
    POST /api/v1/ops/notifications/deliveries/{id}/retry
    GET POST /api/v1/ops/notifications/destinations
    DELETE PATCH /api/v1/ops/notifications/destinations/{id}
    POST /api/v1/ops/notifications/destinations/{id}/test
    POST /api/v1/ops/orders/external
    POST /api/v1/ops/orders/imports
    GET /api/v1/ops/payouts
    POST /api/v1/ops/payouts/{id}/settlement
    GET /api/v1/ops/privacy/buyers
    GET /api/v1/ops/privacy/duties
    POST /api/v1/ops/privacy/lookups
    GET /api/v1/ops/privacy/retention
    PUT /api/v1/ops/product-drafts/{id}/owner
    DELETE /api/v1/ops/sample
    GET /api/v1/ops/seller-applications
    POST /api/v1/ops/seller-applications/{id}/decision
    GET POST /api/v1/ops/sellers
    DELETE GET PATCH /api/v1/ops/sellers/{id}
    GET /api/v1/ops/sellers/{id}/ledger
    POST /api/v1/ops/sellers/{id}/pauses
    POST /api/v1/ops/sellers/{id}/review
    GET /api/v1/ops/setup
    GET POST /api/v1/ops/staff
    PATCH /api/v1/ops/staff/{id}
    POST /api/v1/ops/staff/{id}/password-links
    DELETE /api/v1/ops/staff/{id}/second-factor
    DELETE PUT /api/v1/ops/store
    POST /api/v1/ops/store/sync
    POST /api/v1/ops/store/test
    GET /api/v1/ops/store-answers
    GET /api/v1/ops/checks
    DELETE /api/v1/ops/checks/{id}
    POST /api/v1/ops/rehearsals
    GET /api/v1/ops/teaching/doubts
    GET POST /api/v1/ops/teaching/phrases
    DELETE /api/v1/ops/teaching/phrases/{id}
    POST /api/v1/ops/teaching/skips
    GET POST /api/v1/ops/teaching/synonyms
    DELETE /api/v1/ops/teaching/synonyms/{id}
    POST /api/v1/ops/teaching/trials
    GET /api/v1/ops/whatsapp
    POST /api/v1/ops/widget/secret
    GET PUT /api/v1/ops/wordings
    POST /api/v1/ops/wordings/previews
    POST /api/v1/ops/wordings/resets`,
};

/** By address under /console. */
export const PAGE_ACCESS: Record<string, string> = {
  anyone: "/forgot-password /set-password /sign-in",
  "agent ops admin": "/ /no-access /second-factor /settings /settings/account",
  "agent admin": "/inbox /orders /orders/[id] /packing-slips /refunds /settings/saved-replies",
  "ops admin": "/actions /gaps /goals /health /reports /traces /traces/[id]",
  admin: `/articles /audit /mail /products /sellers /teach
    /settings/assistant /settings/discounts /settings/escalation /settings/history /settings/hours
    /settings/notifications /settings/payment /settings/privacy /settings/returns /settings/shipping /settings/shop
    /settings/staff /settings/store /settings/tax /settings/whatsapp /settings/widget /settings/wording`,
};
