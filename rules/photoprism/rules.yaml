# Written by playact learn, which replaces this file. Put your own rules in overrides.yaml.
format: 2
origin: http://127.0.0.1:2342

types:
  album:
    key: UID
    fields:
      - UID
      - ID
      - Type
      - Title
      - Location
      - Category
      - Caption
      - Description
      - Notes
      - Filter
      - Order
      - Template
      - State
      - Country
      - Year
      - Month
      - Day
      - Favorite
      - Private
      - CreatedBy
      - CreatedAt
      - UpdatedAt
      - DeletedAt
      - ParentUID
      - Path
      - LinkCount
    derived:
      Slug: '=slug(it.Title, "-", {"&": "and", "accents": "plain"})'
      Thumb: =default(sort(related("photo", "Albums", it.UID), "TakenAt desc")[0].Hash, "")
      PhotoCount: =count(related("photo", "Albums", it.UID))
    defaults:
      Type: album
      Location: ''
      Category: ''
      Caption: ''
      Description: ''
      Notes: ''
      Filter: ''
      Order: oldest
      Template: ''
      State: ''
      Country: zz
      Year: 0
      Month: 0
      Day: 0
      Favorite: false
      Private: false
      CreatedBy: utqlgc0rcxzthszg
      CreatedAt: '2026-12-25T09:14:36Z'
      UpdatedAt: '2026-12-25T09:14:36Z'
      DeletedAt: null
      ParentUID: ''
      Path: ''
      LinkCount: 0
    counters: {ID: ''}
    touched: [UpdatedAt, DeletedAt]

  file:
    key: UID
    fields:
      - UID
      - PhotoUID
      - Name
      - Root
      - Hash
      - Size
      - Primary
      - FileType
      - MediaType
      - Mime
      - Width
      - Height
      - Orientation
      - AspectRatio
      - Colors
      - Luminance
      - Diff
      - Chroma
      - CreatedAt
      - CreatedAt@2
      - UpdatedAt
      - UpdatedAt@2
      - Markers
      - TimeIndex
      - MediaID
      - MediaUTC
      - OrientationSrc
      - MainColor
      - ModTime
      - CreatedIn
      - DeletedAt
    references: {PhotoUID: {to: photo, on_delete: cascade}}
    defaults:
      PhotoUID: ptqlgc1vwwvyodae
      Name: island.jpg
      Root: /
      Hash: baa173f49d2697fcc19500eccdce75f64fe505fa
      Size: 9653
      Primary: true
      FileType: jpg
      MediaType: image
      Mime: image/jpeg
      Width: 640
      Height: 480
      Orientation: 1
      AspectRatio: 1.33
      Colors: FFFF2FFFF
      Luminance: '89A988999'
      Diff: 1023
      Chroma: 40
      CreatedAt: '2026-12-25T09:14:25.63739116Z'
      CreatedAt@2: '2026-12-25T09:14:25.649781342Z'
      UpdatedAt: '2026-12-25T09:14:35.358355605Z'
      UpdatedAt@2: '2026-12-25T09:14:25.649781342Z'
      Markers: []
      TimeIndex: '79759182880000-9999999995-0-ftqlgc1ehfeqwa21'
      MediaID: '9999999995-0-ftqlgc1ehfeqwa21'
      MediaUTC: 1723896000000
      OrientationSrc: meta
      MainColor: pink
      ModTime: 1798188251
      CreatedIn: 176518904
      DeletedAt: '2026-12-25T09:14:51.741881029Z'
    touched: [DeletedAt]

  photo:
    key: UID
    fields:
      - UID
      - ID
      - ID@2
      - TakenAt
      - TakenAtLocal
      - TakenSrc
      - Type
      - TypeSrc
      - Title
      - TitleSrc
      - Description
      - DescriptionSrc
      - Path
      - Name
      - OriginalName
      - Stack
      - Favorite
      - Private
      - Scan
      - Panorama
      - TimeZone
      - PlaceID
      - PlaceSrc
      - CellID
      - CellAccuracy
      - Altitude
      - Lat
      - Lng
      - Country
      - Year
      - Month
      - Day
      - Iso
      - Exposure
      - FNumber
      - FocalLength
      - Resolution
      - Color
      - CameraID
      - CameraSerial
      - CameraSrc
      - LensID
      - Details.PhotoID
      - Details.Keywords
      - Details.KeywordsSrc
      - Details.Notes
      - Details.NotesSrc
      - Details.Subject
      - Details.SubjectSrc
      - Details.Artist
      - Details.ArtistSrc
      - Details.Copyright
      - Details.CopyrightSrc
      - Details.License
      - Details.LicenseSrc
      - Details.Software
      - Details.SoftwareSrc
      - Details.CreatedAt
      - Details.UpdatedAt
      - Camera.ID
      - Camera.Slug
      - Camera.Name
      - Camera.Make
      - Camera.Model
      - Lens.ID
      - Lens.Slug
      - Lens.Name
      - Lens.Make
      - Lens.Model
      - Lens.Type
      - Cell.ID
      - Cell.Name
      - Cell.Street
      - Cell.Postcode
      - Cell.Category
      - Cell.Place.PlaceID
      - Cell.Place.Label
      - Cell.Place.District
      - Cell.Place.City
      - Cell.Place.State
      - Cell.Place.Country
      - Cell.Place.Keywords
      - Cell.Place.Favorite
      - Cell.Place.PhotoCount
      - Cell.Place.CreatedAt
      - Cell.Place.UpdatedAt
      - Cell.CreatedAt
      - Cell.UpdatedAt
      - Place.PlaceID
      - Place.Label
      - Place.District
      - Place.City
      - Place.State
      - Place.Country
      - Place.Keywords
      - Place.Favorite
      - Place.PhotoCount
      - Place.CreatedAt
      - Place.UpdatedAt
      - Albums
      - Files
      - Labels
      - CreatedAt
      - UpdatedAt
      - EditedAt
      - CheckedAt
      - DeletedAt
      - CameraModel
      - LensModel
      - PlaceLabel
      - PlaceCity
      - PlaceState
      - PlaceCountry
      - InstanceID
      - FileUID
      - FileRoot
      - FileName
      - Hash
      - Width
      - Height
      - Portrait
      - Merged
    references:
      Albums: {to: album, many: true, on_delete: clear}
      Files: {to: file, many: true, on_delete: clear}
      FileUID: {to: file}
    derived: {Quality: '=when(it.Favorite, 5, 3)'}
    defaults:
      ID: 5
      ID@2: '5-5'
      TakenAt: '2024-08-17T12:00:00Z'
      TakenAtLocal: '2024-08-17T12:00:00Z'
      TakenSrc: meta
      Type: image
      TypeSrc: ''
      Title: Island / 2024
      TitleSrc: ''
      Description: ''
      DescriptionSrc: ''
      Path: ''
      Name: island
      OriginalName: ''
      Stack: 0
      Favorite: false
      Private: false
      Scan: false
      Panorama: false
      TimeZone: ''
      PlaceID: zz
      PlaceSrc: ''
      CellID: zz
      CellAccuracy: 0
      Altitude: 0
      Lat: 0
      Lng: 0
      Country: zz
      Year: 2024
      Month: 8
      Day: 17
      Iso: 0
      Exposure: ''
      FNumber: 0
      FocalLength: 0
      Resolution: 0
      Color: 15
      CameraID: 1
      CameraSerial: ''
      CameraSrc: ''
      LensID: 1
      Details.PhotoID: 5
      Details.Keywords: island, pink
      Details.KeywordsSrc: ''
      Details.Notes: ''
      Details.NotesSrc: ''
      Details.Subject: ''
      Details.SubjectSrc: ''
      Details.Artist: ''
      Details.ArtistSrc: ''
      Details.Copyright: ''
      Details.CopyrightSrc: ''
      Details.License: ''
      Details.LicenseSrc: ''
      Details.Software: ''
      Details.SoftwareSrc: ''
      Details.CreatedAt: '2026-12-25T09:14:25.640070937Z'
      Details.UpdatedAt: '2026-12-25T09:14:25.643616247Z'
      Camera.ID: 1
      Camera.Slug: zz
      Camera.Name: Unknown
      Camera.Make: ''
      Camera.Model: Unknown
      Lens.ID: 1
      Lens.Slug: zz
      Lens.Name: Unknown
      Lens.Make: ''
      Lens.Model: Unknown
      Lens.Type: ''
      Cell.ID: zz
      Cell.Name: ''
      Cell.Street: ''
      Cell.Postcode: ''
      Cell.Category: ''
      Cell.Place.PlaceID: zz
      Cell.Place.Label: Unknown
      Cell.Place.District: Unknown
      Cell.Place.City: Unknown
      Cell.Place.State: Unknown
      Cell.Place.Country: zz
      Cell.Place.Keywords: ''
      Cell.Place.Favorite: false
      Cell.Place.PhotoCount: 8
      Cell.Place.CreatedAt: '2026-12-25T09:14:24.337852398Z'
      Cell.Place.UpdatedAt: '2026-12-25T09:14:24.339059231Z'
      Cell.CreatedAt: '2026-12-25T09:14:24.339265248Z'
      Cell.UpdatedAt: '2026-12-25T09:14:24.339265248Z'
      Place.PlaceID: zz
      Place.Label: Unknown
      Place.District: Unknown
      Place.City: Unknown
      Place.State: Unknown
      Place.Country: zz
      Place.Keywords: ''
      Place.Favorite: false
      Place.PhotoCount: 8
      Place.CreatedAt: '2026-12-25T09:14:24.337852398Z'
      Place.UpdatedAt: '2026-12-25T09:14:24.339059231Z'
      Albums: []
      Files: []
      Labels: []
      CreatedAt: '2026-12-25T09:14:25.63739116Z'
      UpdatedAt: '2026-12-25T09:14:35.358355605Z'
      EditedAt: '2026-12-25T09:14:35Z'
      CheckedAt: null
      DeletedAt: null
      CameraModel: Unknown
      LensModel: Unknown
      PlaceLabel: Unknown
      PlaceCity: Unknown
      PlaceState: Unknown
      PlaceCountry: zz
      InstanceID: ''
      FileUID: ftqlgc1ehfeqwa21
      FileRoot: /
      FileName: island.jpg
      Hash: baa173f49d2697fcc19500eccdce75f64fe505fa
      Width: 640
      Height: 480
      Portrait: false
      Merged: false
    touched: [DeletedAt]

views:
  album:
    ID: =it.ID
    UID: =it.UID
    Slug: =it.Slug
    Type: =it.Type
    Title: =it.Title
    Location: =it.Location
    Category: =it.Category
    Caption: =it.Caption
    Description: =it.Description
    Notes: =it.Notes
    Filter: =it.Filter
    Order: =it.Order
    Template: =it.Template
    State: =it.State
    Country: =it.Country
    Year: =it.Year
    Month: =it.Month
    Day: =it.Day
    Favorite: =it.Favorite
    Private: =it.Private
    Thumb: =it.Thumb
    CreatedBy: =it.CreatedBy
    CreatedAt: =it.CreatedAt
    UpdatedAt: =it.UpdatedAt
    DeletedAt: =it.DeletedAt

  album-2:
    UID: =it.UID
    ParentUID: =it.ParentUID
    Thumb: =it.Thumb
    Slug: =it.Slug
    Type: =it.Type
    Title: =it.Title
    Location: =it.Location
    Category: =it.Category
    Caption: =it.Caption
    Description: =it.Description
    Notes: =it.Notes
    Filter: =it.Filter
    Order: =it.Order
    Template: =it.Template
    Path: =it.Path
    State: =it.State
    Country: =it.Country
    Year: =it.Year
    Month: =it.Month
    Day: =it.Day
    Favorite: =it.Favorite
    Private: =it.Private
    PhotoCount: =it.PhotoCount
    LinkCount: =it.LinkCount
    CreatedAt: =it.CreatedAt
    UpdatedAt: =it.UpdatedAt
    DeletedAt: =filled(it.DeletedAt, "0001-01-01T00:00:00Z")

  album-3:
    ID: =it.ID
    UID: =it.UID
    Slug: =it.Slug
    Type: =it.Type
    Title: =it.Title
    Location: =it.Location
    Category: =it.Category
    Caption: =it.Caption
    Description: =it.Description
    Notes: =it.Notes
    Filter: =it.Filter
    Order: =it.Order
    Template: =it.Template
    State: =it.State
    Country: =it.Country
    Year: =it.Year
    Month: =it.Month
    Day: =it.Day
    Favorite: =it.Favorite
    Private: =it.Private
    Thumb: =before.Thumb
    CreatedBy: =it.CreatedBy
    CreatedAt: =it.CreatedAt
    UpdatedAt: =clock(it.UpdatedAt, "YYYY-MM-DDThh:mm:ssZ")
    DeletedAt: =it.DeletedAt

  album-4:
    ID: =it.ID
    UID: =it.UID
    Slug: =it.Slug
    Type: =it.Type
    Title: =it.Title
    Location: =it.Location
    Category: =it.Category
    Caption: =it.Caption
    Description: =it.Description
    Notes: =it.Notes
    Filter: =it.Filter
    Order: =it.Order
    Template: =it.Template
    State: =it.State
    Country: =it.Country
    Year: =it.Year
    Month: =it.Month
    Day: =it.Day
    Favorite: =it.Favorite
    Private: =it.Private
    Thumb: =it.Thumb
    CreatedBy: =it.CreatedBy
    CreatedAt: =it.CreatedAt
    UpdatedAt: =clock(it.UpdatedAt, "YYYY-MM-DDThh:mm:ssZ")
    DeletedAt: =it.DeletedAt

  album-5:
    ID: =it.ID
    UID: =it.UID
    Slug: =it.Slug
    Type: =it.Type
    Title: =it.Title
    Location: =it.Location
    Category: =it.Category
    Caption: =it.Caption
    Description: =it.Description
    Notes: =it.Notes
    Filter: =it.Filter
    Order: =it.Order
    Template: =it.Template
    State: =it.State
    Country: =it.Country
    Year: =it.Year
    Month: =it.Month
    Day: =it.Day
    Favorite: =it.Favorite
    Private: =it.Private
    Thumb: =before.Thumb
    CreatedBy: =it.CreatedBy
    CreatedAt: =it.CreatedAt
    UpdatedAt: =before.UpdatedAt
    DeletedAt: =it.DeletedAt

  file:
    UID: =it.UID
    PhotoUID: =it.PhotoUID
    Name: =it.Name
    Root: =it.Root
    Hash: =it.Hash
    Size: =it.Size
    Primary: =it.Primary
    TimeIndex: =it.TimeIndex
    MediaID: =it.MediaID
    MediaUTC: =it.MediaUTC
    FileType: =it.FileType
    MediaType: =it.MediaType
    Mime: =it.Mime
    Width: =it.Width
    Height: =it.Height
    Orientation: =it.Orientation
    OrientationSrc: =it.OrientationSrc
    AspectRatio: =it.AspectRatio
    MainColor: =it.MainColor
    Colors: =it.Colors
    Luminance: =it.Luminance
    Diff: =it.Diff
    Chroma: =it.Chroma
    ModTime: =it.ModTime
    CreatedAt: =it["CreatedAt@2"]
    CreatedIn: =it.CreatedIn
    UpdatedAt: =it["UpdatedAt@2"]
    Markers: =it.Markers

  file-2:
    UID: =it.UID
    PhotoUID: =it.PhotoUID
    Name: =it.Name
    Root: =it.Root
    Hash: =it.Hash
    Size: =it.Size
    Primary: =it.Primary
    FileType: =it.FileType
    MediaType: =it.MediaType
    Mime: =it.Mime
    Width: =it.Width
    Height: =it.Height
    Orientation: =it.Orientation
    AspectRatio: =it.AspectRatio
    Colors: =it.Colors
    Luminance: =it.Luminance
    Diff: =it.Diff
    Chroma: =it.Chroma
    CreatedAt: =it.CreatedAt
    UpdatedAt: =it.UpdatedAt
    DeletedAt: =when(has(list(query.archived, ","), "true"), it.DeletedAt)
    Markers: =it.Markers

  photo:
    ID: =it.ID
    TakenAt: =it.TakenAt
    TakenAtLocal: =it.TakenAtLocal
    TakenSrc: =it.TakenSrc
    UID: =it.UID
    Type: =it.Type
    TypeSrc: =it.TypeSrc
    Title: =it.Title
    TitleSrc: =it.TitleSrc
    Description: =it.Description
    DescriptionSrc: =it.DescriptionSrc
    Path: =it.Path
    Name: =it.Name
    OriginalName: =it.OriginalName
    Stack: =it.Stack
    Favorite: =it.Favorite
    Private: =it.Private
    Scan: =it.Scan
    Panorama: =it.Panorama
    TimeZone: =it.TimeZone
    PlaceID: =it.PlaceID
    PlaceSrc: =it.PlaceSrc
    CellID: =it.CellID
    CellAccuracy: =it.CellAccuracy
    Altitude: =it.Altitude
    Lat: =it.Lat
    Lng: =it.Lng
    Country: =it.Country
    Year: =it.Year
    Month: =it.Month
    Day: =it.Day
    Iso: =it.Iso
    Exposure: =it.Exposure
    FNumber: =it.FNumber
    FocalLength: =it.FocalLength
    Quality: =it.Quality
    Resolution: =it.Resolution
    Color: =it.Color
    CameraID: =it.CameraID
    CameraSerial: =it.CameraSerial
    CameraSrc: =it.CameraSrc
    LensID: =it.LensID
    Details:
      PhotoID: =it["Details.PhotoID"]
      Keywords: =it["Details.Keywords"]
      KeywordsSrc: =it["Details.KeywordsSrc"]
      Notes: =it["Details.Notes"]
      NotesSrc: =it["Details.NotesSrc"]
      Subject: =it["Details.Subject"]
      SubjectSrc: =it["Details.SubjectSrc"]
      Artist: =it["Details.Artist"]
      ArtistSrc: =it["Details.ArtistSrc"]
      Copyright: =it["Details.Copyright"]
      CopyrightSrc: =it["Details.CopyrightSrc"]
      License: =it["Details.License"]
      LicenseSrc: =it["Details.LicenseSrc"]
      Software: =it["Details.Software"]
      SoftwareSrc: =it["Details.SoftwareSrc"]
      CreatedAt: =it["Details.CreatedAt"]
      UpdatedAt: =it["Details.UpdatedAt"]
    Camera:
      ID: =it["Camera.ID"]
      Slug: =it["Camera.Slug"]
      Name: =it["Camera.Name"]
      Make: =it["Camera.Make"]
      Model: =it["Camera.Model"]
    Lens:
      ID: =it["Lens.ID"]
      Slug: =it["Lens.Slug"]
      Name: =it["Lens.Name"]
      Make: =it["Lens.Make"]
      Model: =it["Lens.Model"]
      Type: =it["Lens.Type"]
    Cell:
      ID: =it["Cell.ID"]
      Name: =it["Cell.Name"]
      Street: =it["Cell.Street"]
      Postcode: =it["Cell.Postcode"]
      Category: =it["Cell.Category"]
      Place:
        PlaceID: =it["Cell.Place.PlaceID"]
        Label: =it["Cell.Place.Label"]
        District: =it["Cell.Place.District"]
        City: =it["Cell.Place.City"]
        State: =it["Cell.Place.State"]
        Country: =it["Cell.Place.Country"]
        Keywords: =it["Cell.Place.Keywords"]
        Favorite: =it["Cell.Place.Favorite"]
        PhotoCount: =it["Cell.Place.PhotoCount"]
        CreatedAt: =it["Cell.Place.CreatedAt"]
        UpdatedAt: =it["Cell.Place.UpdatedAt"]
      CreatedAt: =it["Cell.CreatedAt"]
      UpdatedAt: =it["Cell.UpdatedAt"]
    Place:
      PlaceID: =it["Place.PlaceID"]
      Label: =it["Place.Label"]
      District: =it["Place.District"]
      City: =it["Place.City"]
      State: =it["Place.State"]
      Country: =it["Place.Country"]
      Keywords: =it["Place.Keywords"]
      Favorite: =it["Place.Favorite"]
      PhotoCount: =it["Place.PhotoCount"]
      CreatedAt: =it["Place.CreatedAt"]
      UpdatedAt: =it["Place.UpdatedAt"]
    Albums: =show("album", agree("order of Albums", sort(row("album", it.Albums), "Title nocase asc"), row("album", it.Albums)))
    Files: =show("file", agree("order of Files", sort(row("file", it.Files), "_created asc"), sort(row("file", it.Files), "Name nocase asc"), row("file", it.Files)))
    Labels: =it.Labels
    CreatedAt: =it.CreatedAt
    UpdatedAt: =it.UpdatedAt
    EditedAt: =it.EditedAt
    CheckedAt: =it.CheckedAt
    DeletedAt: =it.DeletedAt

  photo-2:
    ID: =it["ID@2"]
    UID: =it.UID
    Type: =it.Type
    TypeSrc: =it.TypeSrc
    TakenAt: =it.TakenAt
    TakenAtLocal: =it.TakenAtLocal
    TakenSrc: =it.TakenSrc
    TimeZone: =it.TimeZone
    Path: =it.Path
    Name: =it.Name
    OriginalName: =it.OriginalName
    Title: =it.Title
    Description: =it.Description
    Year: =it.Year
    Month: =it.Month
    Day: =it.Day
    Country: =it.Country
    Stack: =it.Stack
    Favorite: =it.Favorite
    Private: =it.Private
    Iso: =it.Iso
    FocalLength: =it.FocalLength
    FNumber: =it.FNumber
    Exposure: =it.Exposure
    Quality: =it.Quality
    Resolution: =it.Resolution
    Color: =it.Color
    Scan: =it.Scan
    Panorama: =it.Panorama
    CameraID: =it.CameraID
    CameraModel: =it.CameraModel
    LensID: =it.LensID
    LensModel: =it.LensModel
    Lat: =it.Lat
    Lng: =it.Lng
    CellID: =it.CellID
    PlaceID: =it.PlaceID
    PlaceSrc: =it.PlaceSrc
    PlaceLabel: =it.PlaceLabel
    PlaceCity: =it.PlaceCity
    PlaceState: =it.PlaceState
    PlaceCountry: =it.PlaceCountry
    InstanceID: =it.InstanceID
    FileUID: =it.FileUID
    FileRoot: =it.FileRoot
    FileName: =it.FileName
    Hash: =it.Hash
    Width: =it.Width
    Height: =it.Height
    Portrait: =it.Portrait
    Merged: =it.Merged
    CreatedAt: =it.CreatedAt
    UpdatedAt: =it.UpdatedAt
    EditedAt: =it.EditedAt
    CheckedAt: =filled(it.CheckedAt, "0001-01-01T00:00:00Z")
    DeletedAt: =when(has(list(query.archived, ","), "true"), it.DeletedAt)
    Files: =show("file-2", agree("order of Files", sort(row("file", it.Files), "_created asc"), sort(row("file", it.Files), "Name nocase asc"), row("file", it.Files)))

  photo-3:
    ID: =it.ID
    TakenAt: =it.TakenAt
    TakenAtLocal: =it.TakenAtLocal
    TakenSrc: =it.TakenSrc
    UID: =it.UID
    Type: =it.Type
    TypeSrc: =it.TypeSrc
    Title: =it.Title
    TitleSrc: =it.TitleSrc
    Description: =it.Description
    DescriptionSrc: =it.DescriptionSrc
    Path: =it.Path
    Name: =it.Name
    OriginalName: =it.OriginalName
    Stack: =it.Stack
    Favorite: =it.Favorite
    Private: =it.Private
    Scan: =it.Scan
    Panorama: =it.Panorama
    TimeZone: =it.TimeZone
    PlaceID: =it.PlaceID
    PlaceSrc: =it.PlaceSrc
    CellID: =it.CellID
    CellAccuracy: =it.CellAccuracy
    Altitude: =it.Altitude
    Lat: =it.Lat
    Lng: =it.Lng
    Country: =it.Country
    Year: =it.Year
    Month: =it.Month
    Day: =it.Day
    Iso: =it.Iso
    Exposure: =it.Exposure
    FNumber: =it.FNumber
    FocalLength: =it.FocalLength
    Quality: =it.Quality
    Resolution: =it.Resolution
    Color: =it.Color
    CameraID: =it.CameraID
    CameraSerial: =it.CameraSerial
    CameraSrc: =it.CameraSrc
    LensID: =it.LensID
    Details:
      PhotoID: =it["Details.PhotoID"]
      Keywords: =it["Details.Keywords"]
      KeywordsSrc: =it["Details.KeywordsSrc"]
      Notes: =it["Details.Notes"]
      NotesSrc: =it["Details.NotesSrc"]
      Subject: =it["Details.Subject"]
      SubjectSrc: =it["Details.SubjectSrc"]
      Artist: =it["Details.Artist"]
      ArtistSrc: =it["Details.ArtistSrc"]
      Copyright: =it["Details.Copyright"]
      CopyrightSrc: =it["Details.CopyrightSrc"]
      License: =it["Details.License"]
      LicenseSrc: =it["Details.LicenseSrc"]
      Software: =it["Details.Software"]
      SoftwareSrc: =it["Details.SoftwareSrc"]
      CreatedAt: =it["Details.CreatedAt"]
      UpdatedAt: =it["Details.UpdatedAt"]
    Camera:
      ID: =it["Camera.ID"]
      Slug: =it["Camera.Slug"]
      Name: =it["Camera.Name"]
      Make: =it["Camera.Make"]
      Model: =it["Camera.Model"]
    Lens:
      ID: =it["Lens.ID"]
      Slug: =it["Lens.Slug"]
      Name: =it["Lens.Name"]
      Make: =it["Lens.Make"]
      Model: =it["Lens.Model"]
      Type: =it["Lens.Type"]
    Cell:
      ID: =it["Cell.ID"]
      Name: =it["Cell.Name"]
      Street: =it["Cell.Street"]
      Postcode: =it["Cell.Postcode"]
      Category: =it["Cell.Category"]
      Place:
        PlaceID: =it["Cell.Place.PlaceID"]
        Label: =it["Cell.Place.Label"]
        District: =it["Cell.Place.District"]
        City: =it["Cell.Place.City"]
        State: =it["Cell.Place.State"]
        Country: =it["Cell.Place.Country"]
        Keywords: =it["Cell.Place.Keywords"]
        Favorite: =it["Cell.Place.Favorite"]
        PhotoCount: =it["Cell.Place.PhotoCount"]
        CreatedAt: =it["Cell.Place.CreatedAt"]
        UpdatedAt: =it["Cell.Place.UpdatedAt"]
      CreatedAt: =it["Cell.CreatedAt"]
      UpdatedAt: =it["Cell.UpdatedAt"]
    Place:
      PlaceID: =it["Place.PlaceID"]
      Label: =it["Place.Label"]
      District: =it["Place.District"]
      City: =it["Place.City"]
      State: =it["Place.State"]
      Country: =it["Place.Country"]
      Keywords: =it["Place.Keywords"]
      Favorite: =it["Place.Favorite"]
      PhotoCount: =it["Place.PhotoCount"]
      CreatedAt: =it["Place.CreatedAt"]
      UpdatedAt: =it["Place.UpdatedAt"]
    Albums: null
    Files: null
    Labels: =it.Labels
    CreatedAt: =it.CreatedAt
    UpdatedAt: =it.UpdatedAt
    EditedAt: =it.EditedAt
    CheckedAt: =it.CheckedAt
    DeletedAt: =it.DeletedAt

routes:
  GET /api/v1/albums:
    verdict: served
    action: list
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    checks:
      - when: =not sent(query.count) and not sent(query.offset) and not sent(query.order)
        answer:
          status: 400
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            x-frame-options: DENY
            content-type: text/plain; charset=utf-8
          body: {code: 400, error: Unable to do that}
    accepts:
      query/count: {format: positive}
      query/offset: {format: whole}
      query/type: {required: true, values: [album]}
      query/order: {required: true, values: [name]}
    let:
      found: =sort(rows("album"), "Title nocase asc")
      total: =count(found)
      size: =default(number(query.count), page_size(found, 10))
      skip: =default(number(query.offset), 0)
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-count: =count(page)
        x-download-token: '5h45oiop'
        x-frame-options: DENY
        x-limit: =when(sent(query.count), size, unknown("page size", size))
        x-offset: =skip
        x-preview-token: myopginn
      body: =show("album-2", page)
    evidence:
      - 'recording.har entry 3: GET /api/v1/albums?count=24&offset=0&type=album&order=name'
      - 'recording.har entry 63: GET /api/v1/albums?count=24&offset=0&type=album&order=name'
      - 'recording.har entry 113: GET /api/v1/albums?count=24&offset=0&type=album&order=name'
    example: {path: /api/v1/albums, query: {count: '24', offset: '0', type: album, order: name}}

  POST /api/v1/albums:
    verdict: served
    action: create
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    request_type: application/json
    checks:
      - when: =is_a(body, "object") and not sent(body.Title)
        reason: missing-member
        detail: '`body/Title` is missing, and every recorded call has it.'
        guess:
          status: 400
          headers: {content-type: text/plain; charset=utf-8}
          body: {code: 400, error: Unable to do that}
    accepts:
      body: {types: [object], required: true}
      body/Title: {types: [string], format: filled, required: true, field: Title}
      body/Favorite: {types: [boolean], required: true, field: Favorite}
    effects:
      - action: create
        type: album
        name: this
        set:
          UID: =token("0-9a-z", 15, "a")
          Location: ''
          Category: ''
          Description: ''
          ID: =next("album.ID")
          Favorite: =body.Favorite
          Title: =body.Title
          Caption: ''
          Notes: ''
          Filter: ''
          Template: ''
          State: ''
          DeletedAt: null
          ParentUID: ''
          Path: ''
          Year: 0
          Month: 0
          Day: 0
          LinkCount: 0
          Country: zz
          Type: album
          Private: false
          Order: oldest
          CreatedBy: utqlgc0rcxzthszg
          CreatedAt: =now("YYYY-MM-DDThh:mm:ssZ")
          UpdatedAt: =now("YYYY-MM-DDThh:mm:ssZ")
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: =show("album-4", this)
    evidence:
      - 'recording.har entry 20: POST /api/v1/albums'
      - 'recording.har entry 52: POST /api/v1/albums'
      - 'recording.har entry 84: POST /api/v1/albums'
    example: {path: /api/v1/albums, body: {Title: Onboarding Review R&D, Favorite: false}}

  DELETE /api/v1/albums/{album}:
    verdict: served
    action: delete
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    find: {album: '=row("album", path.album)', this: =album}
    checks:
      - when: =not album
        reason: unknown-reference
        detail: The album that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Album not found}
    effects:
      - action: update
        type: album
        name: this
        target: =this
        set:
          UpdatedAt: =now("YYYY-MM-DDThh:mm:ssZ")
          DeletedAt: =agree("DeletedAt", now("YYYY-MM-DDThh:mm:ssZ"), filled(old.DeletedAt, now("YYYY-MM-DDThh:mm:ssZ")))
      - {action: delete, type: album, target: =this}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: =show("album-3", this)
    evidence:
      - 'recording.har entry 48: DELETE /api/v1/albums/atqlgce79wy62c2x'
      - 'recording.har entry 80: DELETE /api/v1/albums/atqlgctcxvickrsr'
      - 'recording.har entry 112: DELETE /api/v1/albums/atqlgcljs377jx7o'
    example: {path: /api/v1/albums/atqlgce79wy62c2x}

  GET /api/v1/albums/{album}:
    verdict: served
    action: read
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    find: {album: '=row("album", path.album)'}
    checks:
      - when: =not album
        answer:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Album not found}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: =show("album", album)
    evidence:
      - 'recording.har entry 12: GET /api/v1/albums/atqlgccjyl3r6myh'
      - 'recording.har entry 28: GET /api/v1/albums/atqlgccjyl3r6myh'
      - 'recording.har entry 92: GET /api/v1/albums/atqlgd2sljj6fnjh'
    example: {path: /api/v1/albums/atqlgccjyl3r6myh}

  PUT /api/v1/albums/{album}:
    verdict: served
    action: update
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    request_type: application/json
    find: {album: '=row("album", path.album)', this: =album}
    checks:
      - when: =not album
        reason: unknown-reference
        detail: The album that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Album not found}
    accepts:
      path/album: {format: token}
      body: {types: [object], required: true}
      body/Title: {types: [string], format: filled, required: true, field: Title}
      body/Description: {types: [string], field: Description}
      body/Category: {types: [string], field: Category}
      body/Location: {types: [string], field: Location}
    effects:
      - action: update
        type: album
        name: this
        target: =this
        set:
          Location: =default(body.Location, old.Location)
          Category: =default(body.Category, old.Category)
          Title: =body.Title
          Description: =default(body.Description, old.Description)
          UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: =show("album", this)
    evidence:
      - 'recording.har entry 23: PUT /api/v1/albums/atqlgcfb98vg4y06'
      - 'recording.har entry 55: PUT /api/v1/albums/atqlgccjyl3r6myh'
      - 'recording.har entry 87: PUT /api/v1/albums/atqlgcdlfod3hz9n'
    example:
      path: /api/v1/albums/atqlgcfb98vg4y06
      body:
        Title: Festival meadow canal 2031
        Description: Backlog review pepper ticket kitchen budget.
        Category: Harbour
        Location: Marble

  DELETE /api/v1/albums/{album}/like:
    verdict: served
    action: act
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    find: {album: '=row("album", path.album)', this: =album}
    checks:
      - when: =not album
        reason: unknown-reference
        detail: The album that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Album not found}
    accepts: {path/album: {format: token}}
    effects:
      - action: update
        type: album
        name: this
        target: =this
        set: {Favorite: false, UpdatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 200, message: Changes successfully saved}
    evidence: ['recording.har entry 59: DELETE /api/v1/albums/atqlgccjyl3r6myh/like']
    example: {path: /api/v1/albums/atqlgccjyl3r6myh/like}

  POST /api/v1/albums/{album}/like:
    verdict: served
    action: act
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    find: {album: '=row("album", path.album)', this: =album}
    checks:
      - when: =not album
        reason: unknown-reference
        detail: The album that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Album not found}
    accepts: {path/album: {format: token}}
    effects:
      - action: update
        type: album
        name: this
        target: =this
        set: {Favorite: true, UpdatedAt: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 200, message: Changes successfully saved}
    evidence:
      - 'recording.har entry 27: POST /api/v1/albums/atqlgccjyl3r6myh/like'
      - 'recording.har entry 91: POST /api/v1/albums/atqlgd2sljj6fnjh/like'
    example: {path: /api/v1/albums/atqlgccjyl3r6myh/like}

  DELETE /api/v1/albums/{album}/photos:
    verdict: served
    action: act
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    request_type: application/json
    find: {album: '=row("album", path.album)', this: =album}
    checks:
      - when: =not album
        reason: unknown-reference
        detail: The album that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Album not found}
    accepts:
      body: {types: [object], required: true}
      body/photos: {types: [array], required: true}
      body/photos/*: {types: [string], refers: photo}
    effects:
      - {action: update, type: album, name: this, target: =this, set: {UpdatedAt: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
      - action: update
        type: photo
        target: =row("photo", body.photos)
        set: {Albums: '=without(old.Albums, album.UID)'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body:
        album: =show("album-5", this)
        code: 200
        message: Changes successfully saved
        photos: =body.photos
        removed: '=each(body.photos, {"PhotoUID": it, "AlbumUID": album.UID, "Order": 0, "Hidden": true, "Missing": false, "CreatedAt": "0001-01-01T00:00:00Z", "UpdatedAt": now("YYYY-MM-DDThh:mm:ss.fffffffffZ"), "Photo": null, "Album": null})'
    evidence:
      - 'recording.har entry 32: DELETE /api/v1/albums/atqlgcfb98vg4y06/photos'
      - 'recording.har entry 64: DELETE /api/v1/albums/atqlgctcxvickrsr/photos'
      - 'recording.har entry 96: DELETE /api/v1/albums/atqlgcfb98vg4y06/photos'
    example: {path: /api/v1/albums/atqlgcfb98vg4y06/photos, body: {photos: [ptqlgc1g1h4cuufs]}}

  POST /api/v1/albums/{album}/photos:
    verdict: served
    action: act
    entity: album
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    request_type: application/json
    find: {album: '=row("album", path.album)', this: =album}
    checks:
      - when: =not album
        reason: unknown-reference
        detail: The album that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Album not found}
    accepts:
      body: {types: [object], required: true}
      body/photos: {types: [array], required: true}
      body/photos/*: {types: [string], refers: photo}
    effects:
      - {action: update, type: album, name: this, target: =this, set: {UpdatedAt: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
      - action: update
        type: photo
        target: =row("photo", body.photos)
        set: {Albums: '=plus(old.Albums, album.UID)'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body:
        added: '=each(sorted(body.photos), {"PhotoUID": it, "AlbumUID": album.UID, "Order": 0, "Hidden": false, "Missing": false, "CreatedAt": now("YYYY-MM-DDThh:mm:ss.fffffffffZ"), "UpdatedAt": now("YYYY-MM-DDThh:mm:ss.fffffffffZ"), "Photo": null, "Album": null})'
        album: =show("album-5", this)
        code: 200
        message: Changes successfully saved
        photos: =sorted(body.photos)
    evidence:
      - 'recording.har entry 29: POST /api/v1/albums/atqlgccjyl3r6myh/photos'
      - 'recording.har entry 61: POST /api/v1/albums/atqlgctcxvickrsr/photos'
      - 'recording.har entry 93: POST /api/v1/albums/atqlgd2sljj6fnjh/photos'
    example: {path: /api/v1/albums/atqlgccjyl3r6myh/photos, body: {photos: [ptqlgc1g1h4cuufs]}}

  POST /api/v1/batch/photos/archive:
    verdict: served
    action: update
    entity: photo
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    request_type: application/json
    find: {this: '=row("photo", body.photos)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Photo not found}
      - when: =count(this) < count(distinct(body.photos))
        reason: unknown-reference
        detail: Not every photo that the call names exists.
    accepts:
      body: {types: [object], required: true}
      body/photos: {types: [array], required: true}
      body/photos/*: {types: [string], refers: photo}
    effects:
      - action: update
        type: photo
        name: this
        target: =item
        each: =this
        set:
          DeletedAt: =agree("DeletedAt", now("YYYY-MM-DDThh:mm:ss.fffffffffZ"), filled(old.DeletedAt, now("YYYY-MM-DDThh:mm:ss.fffffffffZ")))
      - action: update
        type: file
        target: =row("file", distinct(each(this, it.FileUID)))
        set: {DeletedAt: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
      - {action: doubt, type: photo, target: =this, set: {Albums: =old.Albums}}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 200, message: Selection archived}
    evidence:
      - 'recording.har entry 38: POST /api/v1/batch/photos/archive'
      - 'recording.har entry 70: POST /api/v1/batch/photos/archive'
      - 'recording.har entry 102: POST /api/v1/batch/photos/archive'
    example: {path: /api/v1/batch/photos/archive, body: {photos: [ptqlgc1q6d93yaur]}}

  POST /api/v1/batch/photos/restore:
    verdict: served
    action: update
    entity: photo
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    request_type: application/json
    find: {this: '=row("photo", body.photos)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The entity that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Photo not found}
      - when: =count(this) < count(distinct(body.photos))
        reason: unknown-reference
        detail: Not every photo that the call names exists.
    accepts:
      body: {types: [object], required: true}
      body/photos: {types: [array], required: true}
      body/photos/*: {types: [string], refers: photo}
    effects: [{action: update, type: photo, name: this, target: =item, each: =this, set: {DeletedAt: null, Albums: []}}]
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 200, message: Selection restored}
    evidence:
      - 'recording.har entry 41: POST /api/v1/batch/photos/restore'
      - 'recording.har entry 73: POST /api/v1/batch/photos/restore'
      - 'recording.har entry 105: POST /api/v1/batch/photos/restore'
    example: {path: /api/v1/batch/photos/restore, body: {photos: [ptqlgc1q6d93yaur]}}

  GET /api/v1/photos:
    verdict: served
    action: list
    entity: photo
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    accepts:
      query/count: {format: positive}
      query/offset: {format: whole}
      query/merged: {required: true, values: ['true']}
      query/order: {required: true, values: [newest, oldest]}
      query/s: {}
      query/favorite: {values: ['true', 'false']}
      query/archived: {values: ['true']}
    let:
      found: '=sort(where(rows("photo"), (empty(query.s) or agree("s", equals(it.Albums, query.s), equals(it.Albums, list(query.s, ",")), has_all(it.Albums, list(query.s, ",")))) and (empty(query.favorite) or equals(it.Favorite, query.favorite)) and (not has(query.archived, "true") or not empty(it.DeletedAt)) and (sent(query.archived) or empty(it.DeletedAt))), lookup(query.order, {"newest": ["TakenAt desc"], "oldest": ["TakenAt asc"]}))'
      total: =count(found)
      size: =default(number(query.count), page_size(found, 10))
      skip: =default(number(query.offset), 0)
      page: =slice(found, skip, size)
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-count: =count(page)
        x-download-token: '5h45oiop'
        x-frame-options: DENY
        x-limit: =when(sent(query.count), size, unknown("page size", size))
        x-offset: =skip
        x-preview-token: myopginn
      body: =show("photo-2", page)
    evidence:
      - 'recording.har entry 2: GET /api/v1/photos?count=60&offset=0&merged=true&order=newest'
      - 'recording.har entry 62: GET /api/v1/photos?count=60&offset=0&merged=true&order=newest&s=atqlgctcxvickrsr'
      - 'recording.har entry 111: GET /api/v1/photos?count=2&offset=3&merged=true&order=newest'
    example: {path: /api/v1/photos, query: {count: '60', offset: '0', merged: 'true', order: newest}}

  GET /api/v1/photos/{photo}:
    verdict: served
    action: read
    entity: photo
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    find: {photo: '=row("photo", path.photo)'}
    checks:
      - when: =not photo
        reason: unknown-reference
        detail: The photo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Photo not found}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: =show("photo", photo)
    evidence:
      - 'recording.har entry 4: GET /api/v1/photos/ptqlgc1vwwvyodae'
      - 'recording.har entry 34: GET /api/v1/photos/ptqlgc1vwwvyodae'
      - 'recording.har entry 108: GET /api/v1/photos/ptqlgc25g0fi848g'
    example: {path: /api/v1/photos/ptqlgc1vwwvyodae}

  DELETE /api/v1/photos/{photo}/like:
    verdict: served
    action: act
    entity: photo
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    find: {photo: '=row("photo", path.photo)', this: =photo}
    checks:
      - when: =not photo
        reason: unknown-reference
        detail: The photo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Photo not found}
    effects:
      - {action: update, type: photo, name: this, target: =this, set: {Favorite: false}}
      - action: update
        type: file
        target: =row("file", this.FileUID)
        set: {DeletedAt: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {photo: '=show("photo-3", this)'}
    evidence: ['recording.har entry 67: DELETE /api/v1/photos/ptqlgc1vwwvyodae/like']
    example: {path: /api/v1/photos/ptqlgc1vwwvyodae/like}

  POST /api/v1/photos/{photo}/like:
    verdict: served
    action: act
    entity: photo
    credentials: [authorization]
    unauthorized:
      status: 401
      headers:
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {code: 401, error: Please log in to your account}
    find: {photo: '=row("photo", path.photo)', this: =photo}
    checks:
      - when: =not photo
        reason: unknown-reference
        detail: The photo that the call names does not exist, and no recording shows this route's answer to that.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Photo not found}
    effects:
      - {action: update, type: photo, name: this, target: =this, set: {Favorite: true}}
      - action: update
        type: file
        target: =row("file", this.FileUID)
        set: {DeletedAt: '=now("YYYY-MM-DDThh:mm:ss.fffffffffZ")'}
    answer:
      status: 200
      headers:
        cache-control: no-store
        content-security-policy: frame-ancestors 'none';
        content-type: application/json; charset=utf-8
        x-frame-options: DENY
      body: {photo: '=show("photo-3", this)'}
    evidence:
      - 'recording.har entry 35: POST /api/v1/photos/ptqlgc1vwwvyodae/like'
      - 'recording.har entry 99: POST /api/v1/photos/ptqlgc1cdt12zgvc/like'
    example: {path: /api/v1/photos/ptqlgc1vwwvyodae/like}

  GET /api/v1/status:
    verdict: served
    evidence: ['recording.har entry 0: GET /api/v1/status']
    example: {path: /api/v1/status}
scheme: bearer
conventions: true

guessed_routes:
  PATCH /api/v1/albums/{album}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/albums/{album}.
      record: Record PATCH /api/v1/albums/{album}.
    action: update
    entity: album
    find: {this: '=row("album", path.album)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The album that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Album not found}
    effects:
      - {action: update, type: album, name: this, target: =this, set: {UpdatedAt: '=now("YYYY-MM-DDThh:mm:ssZ")'}}
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("album", this)'}

  PATCH /api/v1/photos/{photo}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PATCH /api/v1/photos/{photo}.
      record: Record PATCH /api/v1/photos/{photo}.
    action: update
    entity: photo
    find: {this: '=row("photo", path.photo)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The photo that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Photo not found}
    effects:
      - action: update
        type: photo
        name: this
        target: =this
        set:
          Details.UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          Cell.Place.UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          Cell.UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          Place.UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          EditedAt: =now("YYYY-MM-DDThh:mm:ssZ")
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("photo", this)'}

  PUT /api/v1/photos/{photo}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has PUT /api/v1/photos/{photo}.
      record: Record PUT /api/v1/photos/{photo}.
    action: update
    entity: photo
    find: {this: '=row("photo", path.photo)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The photo that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Photo not found}
    effects:
      - action: update
        type: photo
        name: this
        target: =this
        set:
          Details.UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          Cell.Place.UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          Cell.UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          Place.UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          UpdatedAt: =now("YYYY-MM-DDThh:mm:ss.fffffffffZ")
          EditedAt: =now("YYYY-MM-DDThh:mm:ssZ")
    answer: {status: 200, headers: {content-type: application/json}, body: '=show("photo", this)'}

  DELETE /api/v1/photos/{photo}:
    verdict: withheld
    withheld:
      reason: unknown-route
      field: route
      detail: No recording has DELETE /api/v1/photos/{photo}.
      record: Record DELETE /api/v1/photos/{photo}.
    action: delete
    entity: photo
    find: {this: '=row("photo", path.photo)'}
    checks:
      - when: =not this
        reason: unknown-reference
        detail: The photo that the call names does not exist.
        guess:
          status: 404
          headers:
            cache-control: no-store
            content-security-policy: frame-ancestors 'none';
            content-type: application/json; charset=utf-8
            x-frame-options: DENY
          body: {code: 404, error: Photo not found}
    effects: [{action: delete, type: photo, target: =this}]
    answer: {status: 204}

forecast:
  strict: 96

  best_effort: 100
