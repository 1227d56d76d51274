# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:8800

types:
  domain:
    key: domain
    fields:
      - domain
      - isDefault
      - redirects.baseUrlRedirect
      - redirects.regular404Redirect
      - redirects.invalidShortUrlRedirect
    defaults:
      isDefault: true
      redirects.baseUrlRedirect: null
      redirects.regular404Redirect: null
      redirects.invalidShortUrlRedirect: null

  short-url:
    key: shortCode
    fields:
      - shortCode
      - longUrl
      - dateCreated
      - tags
      - meta.validSince
      - meta.validUntil
      - meta.maxVisits
      - domain
      - title
      - crawlable
      - forwardQuery
      - visitsSummary.total
      - visitsSummary.nonBots
      - visitsSummary.bots
      - hasRedirectRules
    references: {tags: {to: tag, many: true, on_delete: clear}}
    derived: {shortUrl: '=text("http://s.test/", it.shortCode)'}
    defaults:
      dateCreated: '2026-12-25T07:53:22+00:00'
      tags: []
      meta.validSince: null
      meta.validUntil: null
      meta.maxVisits: null
      domain: null
      title: null
      crawlable: false
      forwardQuery: true
      visitsSummary.total: 0
      visitsSummary.nonBots: 0
      visitsSummary.bots: 0
      hasRedirectRules: false

  tag:
    key: tag
    fields: [tag, visitsSummary.total, visitsSummary.nonBots, visitsSummary.bots]
    derived: {shortUrlsCount: '=count(related("short-url", "tags", it.tag))'}
    defaults: {visitsSummary.total: 0, visitsSummary.nonBots: 0, visitsSummary.bots: 0}

views:
  domain:
    domain: =it.domain
    isDefault: =it.isDefault
    redirects:
      baseUrlRedirect: =it["redirects.baseUrlRedirect"]
      regular404Redirect: =it["redirects.regular404Redirect"]
      invalidShortUrlRedirect: =it["redirects.invalidShortUrlRedirect"]

  short-url:
    shortUrl: =it.shortUrl
    shortCode: =it.shortCode
    longUrl: =it.longUrl
    dateCreated: =it.dateCreated
    tags: =each(sort(row("tag", it.tags), "tag nocase asc"), it.tag)
    meta:
      validSince: =it["meta.validSince"]
      validUntil: =it["meta.validUntil"]
      maxVisits: =it["meta.maxVisits"]
    domain: =it.domain
    title: =it.title
    crawlable: =it.crawlable
    forwardQuery: =it.forwardQuery
    visitsSummary:
      total: =it["visitsSummary.total"]
      nonBots: =it["visitsSummary.nonBots"]
      bots: =it["visitsSummary.bots"]
    hasRedirectRules: =it.hasRedirectRules

  short-url-2:
    shortUrl: =it.shortUrl
    shortCode: =it.shortCode
    longUrl: =it.longUrl
    dateCreated: =it.dateCreated
    tags: =default(body.tags, each(sort(row("tag", it.tags), "tag nocase asc"), it.tag))
    meta:
      validSince: =it["meta.validSince"]
      validUntil: =it["meta.validUntil"]
      maxVisits: =it["meta.maxVisits"]
    domain: =it.domain
    title: =it.title
    crawlable: =it.crawlable
    forwardQuery: =it.forwardQuery
    visitsSummary:
      total: =it["visitsSummary.total"]
      nonBots: =it["visitsSummary.nonBots"]
      bots: =it["visitsSummary.bots"]
    hasRedirectRules: =it.hasRedirectRules

  tag:
    tag: =it.tag
    shortUrlsCount: =it.shortUrlsCount
    visitsSummary:
      total: =it["visitsSummary.total"]
      nonBots: =it["visitsSummary.nonBots"]
      bots: =it["visitsSummary.bots"]

routes:
  GET /rest/health:
    verdict: served
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    evidence: ['recording.har entry 0: GET /rest/health']
    example: {path: /rest/health}

  GET /rest/v3/domains:
    verdict: served
    action: list
    entity: domain
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    let:
      found: =agree("order", sort(rows("domain"), "_created asc"), sort(rows("domain"), "_created desc"))
      total: =count(found)
      size: null
      skip: 0
      page: =found
    answer:
      status: 200
      headers: {x-request-id: '51394ac0-47d5-48e3-bf24-4e5538c4e9fe', content-type: application/json}
      body:
        domains:
          data: =show("domain", page)
          defaultRedirects: {baseUrlRedirect: null, regular404Redirect: null, invalidShortUrlRedirect: null}
    evidence: ['recording.har entry 2: GET /rest/v3/domains', 'ui.har entry 4: GET /rest/v3/domains']
    example: {path: /rest/v3/domains}

  GET /rest/v3/mercure-info:
    verdict: served
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    evidence: ['ui.har entry 2: GET /rest/v3/mercure-info']
    example: {path: /rest/v3/mercure-info}

  GET /rest/v3/short-urls:
    verdict: served
    action: list
    entity: short-url
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    accepts:
      query/itemsPerPage: {format: positive}
      query/page: {format: positive}
      query/orderBy: {}
      query/tags[]: {}
    let:
      found: '=sort(where(rows("short-url"), empty(query["tags[]"]) or agree("tags[]", equals(it.tags, query["tags[]"]), equals(it.tags, list(query["tags[]"], ",")), has_all(it.tags, list(query["tags[]"], ",")))), when(not empty(query.orderBy), ordering(query.orderBy, null, {"longUrl": "longUrl nocase", "dateCreated": "dateCreated", "shortCode": "shortCode nocase", "crawlable": "crawlable", "forwardQuery": "forwardQuery", "total": "visitsSummary.total", "nonBots": "visitsSummary.nonBots", "bots": "visitsSummary.bots", "hasRedirectRules": "hasRedirectRules"}), ["_created desc"]))'
      total: =count(found)
      size: =default(number(query.itemsPerPage), 10)
      number: =default(number(query.page), 1)
      skip: =(number - 1) * size
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers: {x-request-id: ee585caf-f503-470b-85ff-fc8b5dd1555d, content-type: application/json}
      body:
        shortUrls:
          data: =show("short-url", page)
          pagination:
            currentPage: =number
            pagesCount: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
            itemsPerPage: =size
            itemsInCurrentPage: =count(page)
            totalItems: =total
    evidence:
      - 'recording.har entry 4: GET /rest/v3/short-urls?itemsPerPage=50'
      - 'recording.har entry 58: GET /rest/v3/short-urls'
      - 'ui.har entry 18: GET /rest/v3/short-urls?page=1&orderBy=dateCreated-DESC'
    example: {path: /rest/v3/short-urls}

  POST /rest/v3/short-urls:
    verdict: served
    action: create
    entity: short-url
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    request_type: application/json
    checks:
      - when: =sent(body.customSlug) and seen(related("short-url", "shortCode", body.customSlug))
        answer:
          status: 400
          headers: {x-request-id: '50f1e51f-c133-4eae-b647-8775ffe4af2d', content-type: application/problem+json}
          body:
            customSlug: =body.customSlug
            title: Invalid custom slug
            type: https://shlink.io/api/error/non-unique-slug
            status: 400
            detail: =text("Provided slug \"", body.customSlug, "\" is already in use.")
      - when: =is_a(body, "object") and not sent(body.longUrl)
        reason: missing-member
        detail: '`body/longUrl` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: application/problem+json}
          body:
            customSlug: garden-walnut
            title: Invalid custom slug
            type: https://shlink.io/api/error/non-unique-slug
            status: 400
            detail: Provided slug "garden-walnut" is already in use.
    accepts:
      body: {types: [object], required: true}
      body/longUrl: {types: [string], format: uri, required: true, field: longUrl}
      body/customSlug: {types: [string]}
      body/title: {types: [string], field: title}
      body/tags: {types: [array], field: tags}
      body/tags/*: {types: [string]}
      body/maxVisits: {types: [integer], field: meta.maxVisits}
      body/validUntil: {types: [string], format: date-time, field: meta.validUntil}
      body/crawlable: {types: [boolean], field: crawlable}
      body/forwardQuery: {types: [boolean], field: forwardQuery}
    effects:
      - action: create
        type: tag
        each: =body.tags
        when: =not one(seen(related("tag", "tag", item)))
        set: {tag: =item, visitsSummary.total: 0, visitsSummary.nonBots: 0, visitsSummary.bots: 0}
      - action: create
        type: short-url
        name: this
        set:
          shortCode: =default(body.customSlug, token("0-9a-zA-Z", 5))
          meta.maxVisits: =default(body.maxVisits, null)
          crawlable: =default(body.crawlable, false)
          forwardQuery: =default(body.forwardQuery, true)
          meta.validUntil: =default(body.validUntil, null)
          title: =default(body.title, null)
          tags: =default(sorted(body.tags), [])
          longUrl: =body.longUrl
          meta.validSince: null
          domain: null
          visitsSummary.total: 0
          visitsSummary.nonBots: 0
          visitsSummary.bots: 0
          hasRedirectRules: false
          dateCreated: =now("YYYY-MM-DDThh:mm:ss+00:00")
    answer:
      status: 200
      headers: {x-request-id: ed1163fa-4d44-45f0-bf8b-944306d09ad7, content-type: application/json}
      body: =show("short-url-2", this)
    evidence:
      - 'recording.har entry 15: POST /rest/v3/short-urls'
      - 'recording.har entry 65: POST /rest/v3/short-urls'
      - 'ui.har entry 15: POST /rest/v3/short-urls'
    example:
      path: /rest/v3/short-urls
      body:
        longUrl: https://example.com/travel/saffron-canal
        customSlug: ticket-budget
        title: Compass winter quarterly naïve
        tags: [harbour-budget, meadow-lantern]
        maxVisits: 8
        validUntil: '2033-08-16T00:00:00+00:00'
        crawlable: true

  DELETE /rest/v3/short-urls/{short_url}:
    verdict: served
    action: delete
    entity: short-url
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    find: {short_url: '=row("short-url", path.short_url)', this: =short_url}
    checks:
      - when: =not short_url
        reason: unknown-reference
        detail: The short url that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/short-url-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    effects: [{action: delete, type: short-url, target: =this}]
    answer: {status: 204, headers: {x-request-id: c1ad534a-6179-4a76-a019-06850fbd26f3}}
    evidence:
      - 'recording.har entry 31: DELETE /rest/v3/short-urls/IKAk2'
      - 'recording.har entry 81: DELETE /rest/v3/short-urls/4rzny'
      - 'ui.har entry 19: DELETE /rest/v3/short-urls/price-list'
    example: {path: /rest/v3/short-urls/IKAk2}

  GET /rest/v3/short-urls/{short_url}:
    verdict: served
    action: read
    entity: short-url
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    find: {short_url: '=row("short-url", path.short_url)'}
    checks:
      - when: =not short_url
        answer:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/short-url-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    answer:
      status: 200
      headers: {x-request-id: b9c3c80b-5bc3-47ec-904c-043870d78e14, content-type: application/json}
      body: =show("short-url", short_url)
    evidence:
      - 'recording.har entry 5: GET /rest/v3/short-urls/backlog-invoice'
      - 'recording.har entry 16: GET /rest/v3/short-urls/ticket-budget'
      - 'recording.har entry 73: GET /rest/v3/short-urls/backlog-invoice'
    example: {path: /rest/v3/short-urls/backlog-invoice}

  PATCH /rest/v3/short-urls/{short_url}:
    verdict: served
    action: update
    entity: short-url
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    request_type: application/json
    find: {short_url: '=row("short-url", path.short_url)', this: =short_url}
    checks:
      - when: =not short_url
        reason: unknown-reference
        detail: The short url that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/short-url-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    accepts:
      body: {types: [object], required: true}
      body/longUrl: {types: [string], format: uri, field: longUrl}
      body/title: {types: [string], field: title}
      body/tags: {types: [array], field: tags}
      body/tags/*: {types: [string]}
      body/maxVisits: {types: [integer], field: meta.maxVisits}
      body/validUntil: {types: [string], format: date-time, field: meta.validUntil}
      body/crawlable: {types: [boolean], field: crawlable}
      body/forwardQuery: {same: =this.forwardQuery, field: forwardQuery}
    effects:
      - action: create
        type: tag
        each: =body.tags
        when: =not one(seen(related("tag", "tag", item)))
        set: {tag: =item, visitsSummary.total: 0, visitsSummary.nonBots: 0, visitsSummary.bots: 0}
      - action: update
        type: short-url
        name: this
        target: =this
        set:
          meta.maxVisits: =default(body.maxVisits, old["meta.maxVisits"])
          crawlable: =default(body.crawlable, old.crawlable)
          title: =default(body.title, old.title)
          meta.validUntil: =default(body.validUntil, old["meta.validUntil"])
          tags: =default(sorted(body.tags), old.tags)
          longUrl: =default(body.longUrl, old.longUrl)
    answer:
      status: 200
      headers: {x-request-id: dd27fd11-20df-49fa-91db-53f495bac7aa, content-type: application/json}
      body: =show("short-url-2", this)
    evidence:
      - 'recording.har entry 22: PATCH /rest/v3/short-urls/IKAk2'
      - 'recording.har entry 72: PATCH /rest/v3/short-urls/backlog-invoice'
      - 'ui.har entry 17: PATCH /rest/v3/short-urls/price-list'
    example:
      path: /rest/v3/short-urls/IKAk2
      body:
        longUrl: https://example.com/harbour/pantry-lantern
        title: Onboarding signal café
        tags: [meadow-lantern, bridge-festival]
        maxVisits: 89
        validUntil: '2033-12-03T00:00:00+00:00'
        crawlable: true

  DELETE /rest/v3/tags:
    verdict: served
    action: delete
    entity: tag
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    find: {this: '=row("tag", query["tags[]"])'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/tag-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    accepts: {'query/tags[]': {required: true}}
    effects: [{action: delete, type: tag, target: =this}]
    answer: {status: 204, headers: {x-request-id: '8eeec2a4-a7e7-43a2-9c5e-260ce93b3e02'}}
    evidence:
      - 'recording.har entry 35: DELETE /rest/v3/tags?tags[]=harbour-budget'
      - 'recording.har entry 60: DELETE /rest/v3/tags?tags[]=archive-studio'
      - 'recording.har entry 85: DELETE /rest/v3/tags?tags[]=kitchen-signal'
    example: {path: /rest/v3/tags, query: {'tags[]': [harbour-budget]}}

  GET /rest/v3/tags:
    verdict: served
    action: list
    entity: tag
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    let:
      found: =sort(rows("tag"), "tag nocase asc")
      total: =count(found)
      size: =page_size(found, 10)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers: {x-request-id: '7151cba7-c2fc-497e-87ad-4ba3f47caaed', content-type: application/json}
      body:
        tags:
          data: =each(page, it.tag)
          pagination:
            currentPage: =floor(skip / size) + 1
            pagesCount: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
            itemsPerPage: =count(page)
            itemsInCurrentPage: =count(page)
            totalItems: =total
    evidence:
      - 'recording.har entry 14: GET /rest/v3/tags'
      - 'recording.har entry 43: GET /rest/v3/tags'
      - 'recording.har entry 86: GET /rest/v3/tags'
    example: {path: /rest/v3/tags}

  PUT /rest/v3/tags:
    verdict: served
    action: update
    entity: tag
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    request_type: application/json
    find: {this: '=row("tag", body.oldName)'}
    checks:
      - when: =not this
        answer:
          status: 404
          headers: {x-request-id: a02eaaee-b4c5-40ec-9c72-686eec32c632, content-type: application/problem+json}
          body:
            tag: =body.oldName
            title: Tag not found
            type: https://shlink.io/api/error/tag-not-found
            status: 404
            detail: =text("Tag with name \"", body.oldName, "\" could not be found")
    accepts:
      body: {types: [object], required: true}
      body/oldName: {types: [string], format: filled, required: true, refers: tag}
      body/newName: {types: [string], format: filled, required: true}
    effects: [{action: update, type: tag, name: this, target: =this, set: {tag: =body.newName}}]
    answer: {status: 204, headers: {x-request-id: e1e8f047-43c9-4089-85c9-c12d0a984ca6}}
    evidence:
      - 'recording.har entry 25: PUT /rest/v3/tags'
      - 'recording.har entry 50: PUT /rest/v3/tags'
      - 'recording.har entry 75: PUT /rest/v3/tags'
    example: {path: /rest/v3/tags, body: {oldName: canal-backlog, newName: kitchen-signal}}

  GET /rest/v3/tags/stats:
    verdict: served
    action: list
    entity: tag
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    let:
      found: =sort(rows("tag"), "tag nocase asc")
      total: =count(found)
      size: =page_size(found, 10)
      skip: 0
      page: =agree("paging", slice(found, skip, size), found)
    answer:
      status: 200
      headers: {x-request-id: a1c70f4c-9568-4fbc-bfe2-74888fa6f086, content-type: application/json}
      body:
        tags:
          data: =show("tag", page)
          pagination:
            currentPage: =floor(skip / size) + 1
            pagesCount: =agree("pages", ceil(total / size), when(total, ceil(total / size), 1))
            itemsPerPage: =count(page)
            itemsInCurrentPage: =count(page)
            totalItems: =total
    evidence:
      - 'recording.har entry 13: GET /rest/v3/tags/stats'
      - 'recording.har entry 49: GET /rest/v3/tags/stats'
      - 'ui.har entry 3: GET /rest/v3/tags/stats'
    example: {path: /rest/v3/tags/stats}

  GET /rest/v3/visits:
    verdict: served
    credentials: [x-api-key]
    unauthorized:
      status: 401
      headers: {x-request-id: e55d3e51-91e4-433f-8495-a5e32c93102d, content-type: application/problem+json}
      body:
        expectedHeaders: [X-Api-Key]
        title: Invalid authorization
        type: https://shlink.io/api/error/missing-authentication
        status: 401
        detail: Expected one of the following authentication headers, ["X-Api-Key"], but none were provided
    evidence: ['recording.har entry 3: GET /rest/v3/visits', 'ui.har entry 1: GET /rest/v3/visits']
    example: {path: /rest/v3/visits}
conventions: true

guessed_routes:
  PUT /rest/v3/short-urls/{short_url}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /rest/v3/short-urls/{short_url}.
      record: Record PUT /rest/v3/short-urls/{short_url}.
    action: update
    entity: short-url
    find: {this: '=row("short-url", path.short_url)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The short-url that the call names does not exist.
        guess:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/short-url-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    effects: [{action: update, type: short-url, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("short-url", this)'}

  GET /rest/v3/domains/{domain}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has GET /rest/v3/domains/{domain}.
      record: Record GET /rest/v3/domains/{domain}.
    action: read
    entity: domain
    find: {this: '=row("domain", path.domain)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The domain that the call names does not exist.
        guess:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/domain-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("domain", this)'}

  PATCH /rest/v3/domains/{domain}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /rest/v3/domains/{domain}.
      record: Record PATCH /rest/v3/domains/{domain}.
    action: update
    entity: domain
    find: {this: '=row("domain", path.domain)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The domain that the call names does not exist.
        guess:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/domain-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    effects: [{action: update, type: domain, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("domain", this)'}

  PUT /rest/v3/domains/{domain}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /rest/v3/domains/{domain}.
      record: Record PUT /rest/v3/domains/{domain}.
    action: update
    entity: domain
    find: {this: '=row("domain", path.domain)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The domain that the call names does not exist.
        guess:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/domain-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    effects: [{action: update, type: domain, name: this, target: =this}]
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("domain", this)'}

  DELETE /rest/v3/domains/{domain}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /rest/v3/domains/{domain}.
      record: Record DELETE /rest/v3/domains/{domain}.
    action: delete
    entity: domain
    find: {this: '=row("domain", path.domain)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The domain that the call names does not exist.
        guess:
          status: 404
          headers: {x-request-id: '84f9f712-55bd-4491-98f5-d1a503a9adc9', content-type: application/problem+json}
          body:
            shortCode: =path.short_url
            title: Short URL not found
            type: https://shlink.io/api/error/domain-not-found
            status: 404
            detail: =text("No URL found with short code \"", path.short_url, "\"")
    effects: [{action: delete, type: domain, target: =this}]
    answer: {status: 204}

forecast:
  strict: 97

  best_effort: 100
